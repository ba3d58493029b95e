package tower

import (
	"image"
	"slices"

	"threeroads/internal/grid"
)

// Walls between rooms, in cells. With a room's own top row, that from north to
// south shows its face and its top.
var gap = image.Pt(3, 4)

// place returns where the first of a run of the template's cells is on the floor.
func (r *room) place(cell image.Point, span int) image.Point {
	if r.mirrored {
		cell.X = r.size.X - span - cell.X
	}
	return r.area.Min.Add(cell)
}

// crossing is the top left of the four cells where the lines of its doors meet.
func (r *room) crossing() image.Point { return r.place(r.axis, 2) }

// dig lines up the doors of each row and column of rooms, so that every corridor is straight.
func (b *builder) dig() {
	size := b.layout.size
	before, after := make([]image.Point, max(size.X, size.Y)), make([]image.Point, max(size.X, size.Y))
	for _, r := range b.layout.rooms {
		lead, x, y := r.crossing(), r.slot.X, r.slot.Y
		before[x].X, after[x].X = max(before[x].X, lead.X), max(after[x].X, r.size.X-lead.X)
		before[y].Y, after[y].Y = max(before[y].Y, lead.Y), max(after[y].Y, r.size.Y-lead.Y)
	}
	lines, edge := make([]image.Point, len(before)), gap
	for i := range lines {
		lines[i] = edge.Add(before[i])
		edge = lines[i].Add(after[i]).Add(gap)
	}
	b.Width, b.Height = lines[size.X-1].X+after[size.X-1].X+gap.X, lines[size.Y-1].Y+after[size.Y-1].Y+gap.Y/2
	cells := b.Width * b.Height
	b.patches = slices.Repeat([]patch{{ground: wall}}, cells)
	b.blocked, b.reserved, b.taken = make([]bool, cells), make([]bool, cells), make([]bool, cells)

	for _, r := range b.layout.rooms {
		corner := image.Pt(lines[r.slot.X].X, lines[r.slot.Y].Y).Sub(r.crossing())
		r.area = image.Rectangle{corner, corner.Add(r.size)}
		for cell := range grid.Cells(image.Rectangle{Max: r.size}) {
			b.patches[b.index(r.place(cell, 1))] = r.patches[cell.Y*r.size.X+cell.X]
		}
	}
	for _, l := range b.layout.links {
		b.digCorridor(l)
	}
}

func (b *builder) digCorridor(l *link) {
	first, second := l.from, l.to
	if step := second.slot.Sub(first.slot); step == north || step == west {
		first, second = second, first
	}
	along, line := second.slot.Sub(first.slot), first.crossing()
	across := image.Pt(along.Y, along.X)
	if l.passage = image.Rect(first.area.Max.X, line.Y, second.area.Min.X, line.Y+2); along == south {
		l.passage = image.Rect(line.X, first.area.Max.Y, line.X+2, second.area.Min.Y)
	}
	for _, lane := range [...]image.Point{l.passage.Min, l.passage.Min.Add(across)} {
		b.tunnel(lane, along, second.area)
		b.tunnel(lane.Sub(along), along.Mul(-1), first.area)
	}
}

// tunnel cuts through wall and bridges water until it meets a room's floor, and
// keeps the doorway clear.
func (b *builder) tunnel(cell, step image.Point, into image.Rectangle) {
	const doorway = 2 // cells
	for inside := 0; inside < doorway && (inside == 0 || cell.In(into)); cell = cell.Add(step) {
		switch here := &b.patches[b.index(cell)]; {
		case here.isFirm() && cell.In(into) || inside > 0:
			inside++
		case here.ground == wall:
			here.ground = flagstones
		default:
			here.over = bridge
		}
		b.reserved[b.index(cell)] = true
	}
}

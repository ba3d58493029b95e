package tower

import (
	"image"

	"threeroads/internal/grid"
)

// fitOut gives a corridor its door or false wall, an arena's gates and a light.
func (b *builder) fitOut(l *link) {
	for _, end := range [...]*room{l.from, l.to} {
		if end.purpose == arena && l.barrier != crackedWall { // a gate would give the secret away
			b.Objects = append(b.Objects, covering("gate", l.mouth(end, 1)))
		}
	}
	middle := l.passage.Min.Add(l.passage.Size().Div(2))
	door := image.Rect(middle.X, l.passage.Min.Y, middle.X+1, l.passage.Max.Y)
	if l.isUpright() {
		door = image.Rect(l.passage.Min.X, l.passage.Max.Y-2, l.passage.Max.X, l.passage.Max.Y-1)
	}
	switch l.barrier {
	case "":
	case crackedWall:
		b.wallUp(l)
		return
	default:
		object := covering(l.barrier, door)
		if l.barrier == shutter {
			object.Properties = l.channel()
		}
		b.Objects = append(b.Objects, object)
	}
	if !l.isUpright() {
		b.hang(l.from, torch, image.Pt(middle.X, l.passage.Min.Y-1), 1)
		return
	}
	b.stand(l.from, candles, l.passage.Min.Add(image.Pt(b.random.Below(2), 0)), 1)
	if l.barrier != "" {
		for cell := range grid.Cells(l.passage) {
			b.patches[b.index(cell)].over = carpet
		}
	}
}

func (l *link) isUpright() bool { return l.from.slot.X == l.to.slot.X }

// mouth is the end of the corridor at one of its rooms, so many cells deep.
func (l *link) mouth(at *room, depth int) image.Rectangle {
	return l.passage.Intersect(at.area.Inset(-depth))
}

// wallUp hides a corridor behind a false wall, flush with the room that it leaves.
func (b *builder) wallUp(l *link) {
	inward, cracked := l.from.slot.Sub(l.to.slot), l.mouth(l.from, 2)
	face := l.mouth(l.from, 1).Add(inward)
	if inward == south { // a room's top row is wall
		cracked = l.mouth(l.from, 3).Union(face)
	}
	for cell := range grid.Cells(cracked) {
		b.patches[b.index(cell)].ground = falseWall
	}
	b.Objects = append(b.Objects, covering(crackedWall, cracked))
	// Rubble at its foot is the clue.
	b.stand(l.from, rubble, face.Min.Add(image.Pt(0, max(0, inward.Y))), 1)
}

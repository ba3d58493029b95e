package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/scenes/view"
	"threeroads/systems"
)

const (
	minimapWidth, minimapHeight = 54, 36 // pixels, and cells
	exploreTicks                = 8      // between looks round
	yieldTicks                  = 10     // for the minimap to fade
)

// landmark is how a kind shows on the map: an icon on the chart, and a mark on the minimap.
type landmark struct {
	icon  string
	color uint32
	shape mark
}

// mark is three rows of three pixels. Each sort of landmark has its own, so that colour is not all that tells them apart.
type mark uint16

const (
	plus    mark = 0b010_111_010
	steps   mark = 0b001_011_111
	slab    mark = 0b000_111_111
	tee     mark = 0b111_010_010
	ring    mark = 0b111_101_111
	block   mark = 0b111_111_111
	saltire mark = 0b101_010_101
	bars    mark = 0b111_101_101
)

func (m mark) draw(canvas *gfx.Canvas, centre image.Point, color gfx.Color) {
	for i := range 9 {
		if m>>(8-i)&1 != 0 {
			canvas.Fill(gfx.Box(centre.X+i%3-1, centre.Y+i/3-1, 1, 1), color)
		}
	}
}

var landmarks = map[string]landmark{
	"hero": {"minimap_hero", 0xfbf8ee, plus}, "stairs": {"minimap_stairs", 0x8cc955, steps}, "bell": {"minimap_bell", 0x8cc955, steps},
	"chest": {"minimap_chest", 0xd9822b, slab}, "key": {"minimap_key", 0xffec9a, tee}, "great_key": {"minimap_key", 0xffec9a, tee},
	"door_locked": {"minimap_lock", 0xf7bd3f, ring}, "door_great": {"minimap_lock", 0xd84044, block},
	"door_shutter": {"minimap_gate", 0xd8e2e6, bars},
	"boss":         {"minimap_boss", 0xd84044, saltire}, "boss_red": {"minimap_boss", 0xd84044, saltire}, "boss_blue": {"minimap_boss", 0xd84044, saltire},
}

// cellColors is by level.Cell. Walls are left blank.
var cellColors = [...]uint32{level.Open: 0x5b6886, level.Low: 0x2f4a80, level.Pit: 0x2b2d4d, level.Safe: safeColor}

const (
	safeColor   = 0x84427c // not the gold of its tiles, which would pass for a chest
	onwardColor = 0xb0ecf0 // for the last known cells of a way that goes on
)

var things = ecs.NewQuery(components.Kind).Without(components.Dead, components.Opened)

func (x *extras) explore(f *view.Frame) {
	for hero := range f.Game.World.Actors(systems.LivingPlayers) {
		x.explored.spread(f.Game.World, systems.CellAt(hero.Centre()))
	}
}

// projection puts some cells on the screen.
type projection struct {
	cells  image.Rectangle
	corner image.Point // on the screen, of the first of them
	scale  int
}

// project fits the cells round a centre in a box.
func project(box image.Rectangle, centre image.Point, scale int) projection {
	size := box.Size().Div(scale)
	first := centre.Sub(size.Div(2))
	return projection{image.Rectangle{Min: first, Max: first.Add(size)}, box.Min, scale}
}

func (p projection) of(cell image.Point) image.Point {
	return p.corner.Add(cell.Sub(p.cells.Min).Mul(p.scale))
}

func heroCell(f *view.Frame) image.Point {
	hero := f.Game.Player(0)
	if hero.Dead() {
		hero = f.Game.Player(f.Game.Players() - 1)
	}
	return image.Point(systems.CellAt(hero.Centre()))
}

func minimapBox() image.Rectangle {
	return gfx.Box(gfx.Width-margin-minimapWidth-1, 2*margin+slotHeight, minimapWidth, minimapHeight)
}

// yieldMinimap fades the minimap while it would hide a landmark, such as a hero, or anything that can see one.
func (x *extras) yieldMinimap(f *view.Frame) {
	covered, step := minimapBox().Add(x.corner).Inset(-level.TileSize), -1
	for a := range f.Game.World.Actors(things) {
		if at := a.Centre(); (x.marked(a) || a.Sight() != nil) && image.Pt(at.X.Round(), at.Y.Round()).In(covered) {
			step = 1
		}
	}
	x.yielded = max(0, min(yieldTicks, x.yielded+step))
}

func (x *extras) drawMinimap(f *view.Frame) {
	box, opacity := minimapBox(), 1-0.8*float64(x.yielded)/yieldTicks
	const backing = 0.7 // thin enough to show a doorway behind it
	f.Canvas.Fill(box.Inset(-1), gfx.RGB(0x0d0b1a).Alpha(backing*opacity))
	f.Canvas.Outline(box.Inset(-1), gfx.RGB(0xd9822b).Alpha(0.7*opacity))
	p := project(box, heroCell(f), 1)
	x.drawCells(f, p, opacity)
	for a := range f.Game.World.Actors(things) {
		if at, shown := x.placeOf(a, p); shown {
			landmark := landmarks[a.Stats.Name]
			landmark.shape.draw(f.Canvas, at, gfx.RGB(landmark.color).Alpha(opacity))
		}
	}
}

// marked reports whether something belongs on the map. A shutter does only while it is down.
func (x *extras) marked(a systems.Actor) bool {
	raised := components.Channel.Has(a.World.ECS, a.Entity) && a.ChannelOpen()
	return x.icons[a.Stats.Name] != nil && !raised
}

// placeOf is where a landmark that has been found goes on the screen.
func (x *extras) placeOf(a systems.Actor, p projection) (at image.Point, shown bool) {
	cell := systems.CellAt(a.Position().Sub(fixed.V(0, 1)))
	shown = x.marked(a) && image.Point(cell).In(p.cells) && x.explored.has(cell)
	return p.of(image.Point(cell)).Add(image.Pt(p.scale/2, p.scale/2)), shown
}

// drawCells fills each run of like cells at once. What stands shut, a false wall included, is drawn as wall.
func (x *extras) drawCells(f *view.Frame, p projection, opacity float64) {
	area := p.cells.Intersect(x.explored.bounds)
	colorAt := func(column, row int) uint32 {
		switch cell := (nav.Point{X: column, Y: row}); {
		case column >= area.Max.X || !x.explored.has(cell):
			return 0
		case x.leadsOn(f.Game.World, cell):
			return onwardColor
		default:
			return cellColors[f.Game.World.Grid.At(cell)]
		}
	}
	for row := area.Min.Y; row < area.Max.Y; row++ {
		for from := area.Min.X; from < area.Max.X; {
			color, to := colorAt(from, row), from+1
			for to < area.Max.X && colorAt(to, row) == color {
				to++
			}
			if color != 0 {
				f.Canvas.Fill(image.Rectangle{Min: p.of(image.Pt(from, row)), Max: p.of(image.Pt(to, row+1))}, gfx.RGB(color).Alpha(opacity))
			}
			from = to
		}
	}
}

// leadsOn reports whether a hero could step from a cell to one that is not yet explored.
func (x *extras) leadsOn(w *systems.World, cell nav.Point) bool {
	walkable := func(p nav.Point) bool { return w.Grid.At(p) == level.Open || w.Grid.At(p) == level.Safe }
	for _, next := range beside(cell) {
		if !x.explored.has(next) && walkable(next) && walkable(cell) {
			return true
		}
	}
	return false
}

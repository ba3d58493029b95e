package tower

import (
	"fmt"
	"image"
	"strconv"

	"threeroads/internal/grid"
	"threeroads/internal/level"
	"threeroads/internal/prop"
)

// Classes that the generator has rules for.
const (
	potClass, chestClass, eyeClass = "pot", "chest", "spectral_eye"
	spikesClass, flameClass        = "trap_spikes", "trap_flame"
	stairsClass, stairsProp        = "stairs", "tower_stairs"
)

var mirroredFacings = map[string]string{"left": "right", "right": "left", "up": "up", "down": "down"}

// furnish places what a room's template draws, but for what a doorway has displaced.
func (b *builder) furnish(r *room) {
	for _, t := range r.things {
		at := r.place(t.at, t.span)
		switch {
		case t.at.Y == 0:
			if b.hang(r, t.class, at, t.span) {
				for x := range t.span { // nothing is stacked before a hearth or a window
					b.taken[b.index(at.Add(south))+x] = true
				}
			}
		case b.props[t.class] != nil:
			b.stand(r, t.class, at, t.span)
		default:
			b.addObject(r, t, at)
		}
	}
	for _, route := range r.routes {
		for _, point := range route {
			b.reserved[b.index(r.place(point, 1))] = true
		}
	}
	if r.prize != nil {
		b.addPrize(r, r.place(*r.prize, 1))
	}
	if r.purpose == arena || r.purpose == secret {
		b.Objects = append(b.Objects, covering(string(r.purpose), r.area))
	}
}

// hang puts a prop on a run of wall, unless a doorway or another is there.
func (b *builder) hang(r *room, class string, at image.Point, span int) bool {
	run := image.Rect(at.X, at.Y, at.X+span, at.Y+1)
	for cell := range grid.Cells(run) {
		if b.patchAt(cell).ground != wall || b.taken[b.index(cell)] {
			return false
		}
	}
	for cell := range grid.Cells(run) {
		b.taken[b.index(cell)] = true
	}
	feet := level.Point{X: feetOf(at, span).X, Y: run.Max.Y * level.TileSize}
	b.addProp(r, class, feet)
	if class == stairsProp {
		const sill = 6 // pixels by which the goal reaches out of the wall
		b.Objects = append(b.Objects, level.Object{Class: stairsClass, Feet: level.Point{X: feet.X, Y: feet.Y + sill}, Width: 2 * level.TileSize, Height: level.TileSize})
		for cell := range grid.Cells(run.Add(south)) {
			b.reserved[b.index(cell)] = true
		}
	}
	return true
}

// stand puts a prop on the floor, unless it would block what is reserved.
func (b *builder) stand(r *room, class string, at image.Point, span int) {
	feet := feetOf(at, span)
	box := prop.Placed{Prop: b.props[class], Feet: image.Point(feet)}.Footprint()
	var under image.Rectangle
	if !box.Empty() {
		under = image.Rectangle{box.Min.Div(level.TileSize), box.Max.Add(image.Pt(level.TileSize-1, level.TileSize-1)).Div(level.TileSize)}
	}
	if b.block(under) {
		for x := range span {
			b.taken[b.index(at)+x] = true
		}
		b.addProp(r, class, feet)
	}
}

// block fills cells, and reports whether it could.
func (b *builder) block(cells image.Rectangle) bool {
	for cell := range grid.Cells(cells) {
		if b.reserved[b.index(cell)] {
			return false
		}
	}
	for cell := range grid.Cells(cells) {
		b.blocked[b.index(cell)], b.taken[b.index(cell)] = true, true
	}
	return true
}

func (b *builder) addProp(r *room, class string, feet level.Point) {
	b.scenery = append(b.scenery, level.Object{Class: class, Feet: feet})
	if len(b.props[class].Lights) > 0 {
		r.lights = append(r.lights, image.Point(feet).Div(level.TileSize))
	}
}

func (b *builder) addObject(r *room, t thing, at image.Point) {
	if t.class == eyeClass && !b.tier.Eyes || t.class == potClass && !b.block(around(at, 0)) {
		return
	}
	object := level.Object{Class: t.class, Feet: feetOf(at, 1)}
	switch t.class {
	case eyeClass:
		object.Properties = level.Properties{"turns": "true"}
	case spikesClass, flameClass:
		// Traps fire in a wave across the room, a fifth of a second a cell.
		tenths := 2 * t.at.X
		object.Properties = level.Properties{"off": b.tier.TrapRest, "phase": fmt.Sprintf("%d.%d", tenths/10, tenths%10)}
		if t.facing != "" {
			if object.Properties["facing"] = t.facing; r.mirrored {
				object.Properties["facing"] = mirroredFacings[t.facing]
			}
		}
	}
	b.Objects = append(b.Objects, object)
	b.taken[b.index(at)], b.reserved[b.index(at)] = true, t.class != potClass
}

// addPrize places what opens a lock or, in a room with none to open, a reward.
func (b *builder) addPrize(r *room, at image.Point) {
	prize := level.Object{Class: chestClass, Feet: feetOf(at, 1)}
	switch {
	case r.opens == nil:
		if reward := pick(&b.random, b.Prizes[r.purpose]); r.purpose == hall || r.purpose == refuge {
			prize.Class = reward
		} else {
			prize.Properties = level.Properties{"holds": reward}
		}
	case r.opens.barrier == shutter:
		prize.Class, prize.Properties = "plate", r.opens.channel()
	case r.opens.barrier == greatDoor:
		prize.Properties = level.Properties{"holds": "great_key"}
	default:
		prize.Properties = level.Properties{"holds": "key"}
	}
	b.Objects = append(b.Objects, prize)
	b.blocked[b.index(at)], b.taken[b.index(at)] = prize.Class == chestClass, true
	for cell := range grid.Cells(around(at, 1)) {
		b.reserved[b.index(cell)] = true
	}
}

func (l *link) channel() level.Properties {
	return level.Properties{"channel": "zone " + strconv.Itoa(l.to.zone)}
}

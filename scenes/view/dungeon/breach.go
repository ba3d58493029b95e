package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/scenes/view"
)

// drawBreaches lays floor where false walls have fallen, since the scenery still shows them standing.
func (x *extras) drawBreaches(f *view.Frame) {
	const shade = 0.75 // of the shadow under the lintel
	w := f.Game.World
	for i := range w.Level.Objects {
		wall := &w.Level.Objects[i]
		if wall.Class != "false_wall" {
			continue
		}
		hole := gfx.Standing(image.Point(wall.Feet), image.Pt(wall.Width, wall.Height))
		if !hole.Overlaps(f.Canvas.Visible()) || standing(f, i) {
			continue
		}
		for y := hole.Min.Y; y < hole.Max.Y; y += level.TileSize {
			for left := hole.Min.X; left < hole.Max.X; left += level.TileSize {
				f.Canvas.Draw(x.floorOf(f), image.Pt(left, y), gfx.Style{})
			}
		}
		void := gfx.RGB(0x0d0b1a)
		f.Canvas.Gradient(hole, void.Alpha(shade), void.Alpha(0), gfx.Over)
		f.Canvas.Outline(hole, void.Alpha(shade/2))
		f.Canvas.Stand(x.rubble, image.Point(wall.Feet).Add(image.Pt(0, 4)), gfx.Style{Tint: gfx.RGB(0xb0a8b8)})
	}
}

// floorOf is the paving of the tileset that goes with the level's look or, if none does, the tower's.
func (x *extras) floorOf(f *view.Frame) *gfx.Sprite {
	look := f.Game.World.Level.Look
	if x.floors[look] == nil {
		floor, err := f.Sprites.Sprite(look + "_floor_0")
		if err != nil {
			floor = x.plainFloor
		}
		x.floors[look] = floor
	}
	return x.floors[look]
}

var blockers = ecs.NewQuery(components.Blocker)

// standing reports whether the level's object at an index still blocks the way.
func standing(f *view.Frame, index int) bool {
	for e := range blockers.Each(f.ECS()) {
		if *components.Origin.Get(f.ECS(), e) == index+1 {
			return true
		}
	}
	return false
}

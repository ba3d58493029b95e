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
				f.Canvas.Draw(x.floor, image.Pt(left, y), gfx.Style{Tint: gfx.RGB(0xb8b8e8)})
			}
		}
		void := gfx.RGB(0x0d0b1a)
		f.Canvas.Gradient(hole, void.Alpha(shade), void.Alpha(0), gfx.Over)
		f.Canvas.Outline(hole, void.Alpha(shade/2))
		f.Canvas.Stand(x.rubble, image.Point(wall.Feet).Add(image.Pt(0, 4)), gfx.Style{Tint: gfx.RGB(0xb0a8b8)})
	}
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

package platformer

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/scenes/view"
	"threeroads/systems/platformer"
)

const (
	shamTicks    = 20  // that a sham wall takes to fade
	twinkleEvery = 150 // ticks between the glints that give one away
	twinkleTicks = 6   // for each frame of a glint
)

// masonry names the tiles of each stone. They are looked up as they are drawn, as each stone is on a page of its own.
type masonry map[string]string

func newMasonry() masonry {
	m := masonry{}
	for _, stone := range platformer.Stones() {
		m[stone] = stone + "_course2"
	}
	return m
}

func (x *extras) drawShamWalls(f *view.Frame) {
	for wall := range f.Game.World.Actors(platformer.ShamWalls) {
		area, stone := view.Area(wall), x.shams[wall.Object().Properties["stone"]]
		if wall.State() == platformer.Revealed {
			drawMasonry(f, area, stone, float32(wall.Status().Age)/shamTicks)
			continue
		}
		drawMasonry(f, area, stone, 0)
		if frame := f.Ticks % twinkleEvery / twinkleTicks; frame < len(x.twinkle) {
			f.Canvas.Draw(x.twinkle[frame], area.Min.Add(area.Size().Sub(x.twinkle[frame].Size).Div(2)), gfx.Style{})
		}
	}
}

func drawMasonry(f *view.Frame, area image.Rectangle, stone string, fade float32) {
	tiles, err := f.Sprites.Animation(stone)
	if err != nil || fade >= 1 { // the shipped levels, which tests draw, use every stone
		return
	}
	shown := area.Intersect(f.Canvas.Visible())
	for y := shown.Min.Y / level.TileSize; y*level.TileSize < shown.Max.Y; y++ {
		for x := shown.Min.X / level.TileSize; x*level.TileSize < shown.Max.X; x++ {
			at, noise := image.Pt(x, y).Mul(level.TileSize), gfx.Noise(0).Fork(x).Fork(y)
			f.DrawAsGround(tiles[int(noise.Share()*float64(len(tiles)))], at, fade)
		}
	}
}

package platformer

import (
	"image"
	"math"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

const (
	streakPitch  = 44 // pixels: each square of this side holds one streak of wind
	streakTicks  = 30 // a streak's life
	warningTicks = 36 // before a gust, in which it can be seen coming
)

// DrawAir covers what sham walls hide, and fills each wind with streaks, which are faint just before a gust.
func (x *extras) DrawAir(f *view.Frame) {
	x.drawShamWalls(f)
	for wind := range f.Game.World.Actors(platformer.Winds) {
		if wait := platformer.UntilGust(wind); wait == 0 {
			x.drawWind(f, wind, 0.85)
		} else if wait < warningTicks {
			x.drawWind(f, wind, 0.3)
		}
	}
}

func (x *extras) drawWind(f *view.Frame, wind systems.Actor, opacity float32) {
	area, way := view.Area(wind), image.Pt(wind.Facing().X.Sign(), wind.Facing().Y.Sign())
	seen := area.Intersect(f.Canvas.Visible().Inset(-2 * streakPitch))
	style := gfx.Style{Flip: way.X < 0, Fade: 1 - opacity}
	if way.Y < 0 {
		style.Turns = 3
	}
	speed := 1 + float64(components.Wind.Get(f.ECS(), wind.Entity).Speed)/float64(fixed.One)/2 // pixels a tick
	for row := (seen.Min.Y - area.Min.Y) / streakPitch; row*streakPitch < seen.Max.Y-area.Min.Y; row++ {
		for column := (seen.Min.X - area.Min.X) / streakPitch; column*streakPitch < seen.Max.X-area.Min.X; column++ {
			square := gfx.Box(area.Min.X+column*streakPitch, area.Min.Y+row*streakPitch, streakPitch, streakPitch).Intersect(area)
			noise := gfx.Noise(0).Fork(row).Fork(column)
			lives, share := math.Modf(f.Time()/streakTicks + noise.Share())
			noise = noise.Fork(int(lives))
			at := square.Min.Add(image.Pt(int(noise.Between(0, float64(square.Dx()))), int(noise.Between(0, float64(square.Dy())))))
			at = at.Add(way.Mul(int((share - 0.5) * streakTicks * speed)))
			frame := x.streak[int(share*float64(len(x.streak)))]
			drawCentred(f.Canvas, frame, at, style)
		}
	}
}

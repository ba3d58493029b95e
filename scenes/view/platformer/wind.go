package platformer

import (
	"image"
	"math"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

const (
	streakPitch = 40 // pixels: each square of this side holds one streak of wind
	streakTicks = 30 // a streak's life
)

// DrawAir covers what sham walls hide, and shows each wind, faintly just before a gust.
func (x *extras) DrawAir(f *view.Frame) {
	x.drawShamWalls(f)
	for wind := range f.Game.World.Actors(platformer.Winds) {
		if platformer.Blows(wind) {
			x.drawWind(f, wind, 0.85)
		} else if platformer.Gathers(wind) {
			x.drawWind(f, wind, 0.3)
		}
	}
}

func (x *extras) drawWind(f *view.Frame, wind systems.Actor, opacity float32) {
	area, way := view.Area(wind), image.Pt(wind.Facing().X.Sign(), wind.Facing().Y.Sign())
	seen := area.Intersect(f.Canvas.Visible().Inset(-2 * streakPitch))
	style := gfx.Style{Flip: way.X < 0, Fade: 1 - opacity}
	speed := 1 + float64(components.Wind.Get(f.ECS(), wind.Entity).Speed)/float64(fixed.One)/2 // pixels a tick
	if way.Y < 0 && !seen.Empty() {
		style.Turns = 3
		drawUpdraught(f.Canvas, area, int(f.Time()*speed), float64(opacity))
	}
	for row := (seen.Min.Y - area.Min.Y) / streakPitch; row*streakPitch < seen.Max.Y-area.Min.Y; row++ {
		for column := (seen.Min.X - area.Min.X) / streakPitch; column*streakPitch < seen.Max.X-area.Min.X; column++ {
			square := gfx.Box(area.Min.X+column*streakPitch, area.Min.Y+row*streakPitch, streakPitch, streakPitch).Intersect(area)
			noise := gfx.Noise(0).Fork(row).Fork(column)
			lives, share := math.Modf(f.Time()/streakTicks + noise.Share())
			noise = noise.Fork(int(lives))
			at := square.Min.Add(image.Pt(int(noise.Between(0, float64(square.Dx()))), int(noise.Between(0, float64(square.Dy())))))
			at = at.Add(way.Mul(int((share - 0.5) * streakTicks * speed)))
			if at.In(area) && f.Game.World.Grid.At(systems.CellAt(fixed.V(at.X, at.Y))) != level.Solid {
				frame := x.streak[int(share*float64(len(x.streak)))]
				f.Canvas.Draw(frame, at.Sub(style.Size(frame).Div(2)), style)
			}
		}
	}
}

// drawUpdraught draws a pale column of rising threads. A player leaps into it
// over a drop, so its edges must be as plain as a floor's.
func drawUpdraught(c *gfx.Canvas, area image.Rectangle, risen int, opacity float64) {
	const lane, thread, period, crest = 8, 18, 56, 24 // pixels; it thins out over the crest
	air := gfx.RGB(0xb0ecf0)
	haze, bright, unseen := air.Alpha(0.14*opacity), air.Alpha(0.6*opacity), air.Alpha(0)
	c.Gradient(gfx.Box(area.Min.X, area.Min.Y-crest, area.Dx(), crest), unseen, haze, gfx.Over)
	c.Fill(area, haze)
	for x := area.Min.X + lane/2; x < area.Max.X; x += lane {
		noise := gfx.Noise(0).Fork(x)
		for y := area.Min.Y - (risen+int(noise.Between(0, period)))%period; y < area.Max.Y; y += period {
			c.Gradient(gfx.Box(x, y, 1, thread).Intersect(area), bright, unseen, gfx.Over)
		}
	}
}

package platformer

import (
	"image"
	"math"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/level"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

const (
	streakPitch  = 44 // pixels: each square of this side holds one streak of wind
	streakTicks  = 30 // a streak's life
	warningTicks = 36 // before a gust, in which it can be seen coming
)

// DrawFloor strings a chain along each moving platform's route, so that the player sees where it will go.
func (x *extras) DrawFloor(f *view.Frame) {
	for ferry := range f.Game.World.Actors(platformer.Ferries) {
		object := ferry.Object()
		for i, from := range object.Route {
			if i+1 < len(object.Route) || object.Loops {
				x.drawChain(f.Canvas, from, object.Route[(i+1)%len(object.Route)])
			}
		}
	}
}

func (x *extras) drawChain(c *gfx.Canvas, from, to level.Point) {
	const drop = 4 // from a platform's top to its middle
	start, end := camera.Vec{X: float64(from.X), Y: float64(from.Y + drop)}, camera.Vec{X: float64(to.X), Y: float64(to.Y + drop)}
	var style gfx.Style
	if math.Abs(end.X-start.X) > math.Abs(end.Y-start.Y) {
		style.Turns = 1
	}
	links := math.Ceil(max(math.Abs(end.X-start.X), math.Abs(end.Y-start.Y)) / float64(x.chain.Size.Y))
	for link := 0.5; link < links; link++ {
		if at := start.Toward(end, link/links).Pixel(); at.In(c.Visible().Inset(-level.TileSize)) {
			c.Draw(x.chain, at.Sub(style.Size(x.chain).Div(2)), style)
		}
	}
}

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
			f.Canvas.Draw(frame, at.Sub(style.Size(frame).Div(2)), style)
		}
	}
}

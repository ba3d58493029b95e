package actor

import (
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
	"threeroads/internal/gfx/light"
	"threeroads/internal/look"
)

// bobTicks is how long one rise and fall of a hovering thing takes.
const bobTicks = 80

// Figure is one entity at the moment being drawn.
type Figure struct {
	Costume *Costume
	State   string
	Age     int // ticks in that state
	Walked  int // pixels, for a pose with a stride
	Phase   int // sets it out of step with others of its kind

	Feet   image.Point
	Ground int        // the y that its shadow falls on
	Step   camera.Vec // how far it moved in the last tick
	Height int
	Facing look.Facing
	Left   bool

	Outline gfx.Outline
	Flash   float64 // how white a hit has just made it, from 0 to 1
	Blink   bool    // in the faint half of a blink
	Ghost   bool    // of another run
	Squash  float64 // from -1, stretched, to 1, flattened

	pose *pose
}

// Dress finds the figure's pose, and reports whether there is anything to draw. It comes before any drawing.
func (f *Figure) Dress() bool {
	f.pose = f.Costume.poses[poseKey{f.State, f.Facing}]
	return f.pose != nil && f.opacity() > 0
}

func (f *Figure) opacity() float64 {
	if f.pose.Fade == 0 {
		return 1
	}
	return 1 - float64(f.Age)/float64(f.pose.Fade)
}

func (f *Figure) mirrored() bool { return f.Left && f.pose.sideways && !f.Costume.Fixed }

// forward turns an offset that was written for facing right to the way that the figure faces.
func (f *Figure) forward(offset [2]int) image.Point {
	if f.mirrored() {
		offset[0] = -offset[0]
	}
	return image.Pt(offset[0], offset[1])
}

// base returns the feet, lifted by any hover.
func (f *Figure) base(time float64) image.Point {
	at := f.Feet.Sub(image.Pt(0, f.Costume.Hover))
	if f.Costume.Bob > 0 {
		at.Y += int(math.Round(float64(f.Costume.Bob) * math.Sin(time*2*math.Pi/bobTicks+float64(f.Phase))))
	}
	at.X += f.pose.Tremble * (f.Age/2%2*2 - 1)
	return at
}

// DrawShadow draws the contact shadow, which shrinks as the figure rises from the ground.
func (f *Figure) DrawShadow(c *gfx.Canvas, color gfx.Color) {
	const risePerPixel = 16 // of radius lost
	if radius := f.Costume.Shadow - (f.Ground-f.Feet.Y)/risePerPixel; radius > 1 {
		c.Shadow(image.Pt(f.Feet.X, f.Ground), radius, color.Alpha(f.opacity()))
	}
}

// Shine adds the figure's lights to the light layer.
func (f *Figure) Shine(lighting *light.Layer, time float64) {
	for i := range f.Costume.Lights {
		lighting.Add(f.pool(&f.Costume.Lights[i], time))
	}
}

// DrawHalos draws the figure's halos.
func (f *Figure) DrawHalos(c *gfx.Canvas, glows light.Glows, time float64) {
	for i := range f.Costume.Halos {
		glows.Draw(c, f.pool(&f.Costume.Halos[i], time))
	}
}

func (f *Figure) pool(lamp *light.Lamp, time float64) light.Pool {
	pool := lamp.Shine(f.Feet, time, f.Phase)
	pool.Color = pool.Color.Alpha(f.opacity())
	return pool
}

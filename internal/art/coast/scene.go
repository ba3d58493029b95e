package coast

import (
	"math"

	"threeroads/internal/art/paint"
)

// Rows of the screen.
const (
	horizon = 132
	verge   = 212 // the far edge of the track
	kerb    = 230 // its near edge
	bottom  = 270
)

// Widths of the strips that are laid end to end. Each goes a whole number of
// times into a stretch of 22,400 pixels, at the rate at which it scrolls.
const (
	shoreWidth = 960
	trackWidth = 640
)

// scene is a piece of scenery, and what shines in it at night.
type scene struct {
	*paint.Layer
	page   *paint.Page
	lights *paint.Layer
}

// landmark starts a scene that stands alone.
func landmark(p *paint.Page, w int) scene {
	return scene{p.Layer(w, bottom), p, p.Layer(w, bottom)}
}

// strip starts a scene that wraps.
func strip(p *paint.Page, w int) scene {
	return scene{p.Strip(w, bottom), p, p.Strip(w, bottom)}
}

// add puts the rows from top to foot on the page, with name_lights if anything shines.
func (s scene) add(name string, top, foot int) {
	s.page.Add(name, s.Crop(0, top, s.W, foot-top))
	if !s.lights.Extent().Empty() {
		s.page.Add(name+"_lights", s.lights.Crop(0, top, s.W, foot-top))
	}
}

// halo shines round x, y at night.
func (s scene) halo(x, y int, radius float64, c paint.Color, strength float64) {
	for p, d := range paint.InOval(float64(x), float64(y), radius, radius) {
		s.lights.Dot(p.X, p.Y, paint.Alpha(c, strength*paint.Falloff(p, d, 4)))
	}
}

// window paints glass that is lit at night.
func (s scene) window(x, y, w, h int, glass paint.Color) {
	s.Rect(x, y, w, h, glass)
	s.halo(x+w/2, y+h/2, float64(h+3), 'o', .3)
	s.lights.Rect(x, y, w, h, 'y')
}

// cottage stands a cottage with its lamp lit.
func (s scene) cottage(x, y int) {
	s.Stand("cottage", x, y)
	s.window(x-3, y-2, 1, 1, '4')
	s.window(x, y-2, 1, 2, '4')
}

// swell is a sine wave that fits a whole number of times across the scene, so that it wraps.
func (s scene) swell(x, times int, height float64) float64 {
	return height * math.Sin(2*math.Pi*float64(x*times)/float64(s.W))
}

// rope hangs a line between two points of one height.
func (s scene) rope(left, right, y int, sag float64, c paint.Color) {
	for x := left; x <= right; x++ {
		s.Dot(x, y+paint.Round(sag*math.Sin(math.Pi*float64(x-left)/float64(right-left))), c)
	}
}

// rocks heaps boulders, back to front.
func (s scene) rocks(rocks []paint.Lobe, ramp []paint.Color) {
	for _, r := range rocks {
		s.Boulder(r.X, r.Y, float64(r.R)*1.3, float64(r.R), ramp, r.X)
	}
}

// hazed is a ramp seen through air of the given colour.
func hazed(keys string, air paint.Color, amount float64) []paint.Color {
	ramp := paint.Ramp(keys)
	for i, c := range ramp {
		ramp[i] = paint.Mix(c, air, amount)
	}
	return ramp
}

// haze is the style that does the same to a picture.
func haze(air paint.Color, amount float64) paint.Style {
	return paint.Recolor(func(c paint.Color) paint.Color { return paint.Mix(c, air, amount) })
}

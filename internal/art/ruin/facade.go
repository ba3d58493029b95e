package ruin

import (
	"math"

	"threeroads/internal/art/paint"
)

// tones are the colours of the buildings on a setting's nearest strip.
type tones struct {
	dark, body, lit paint.Color
	top, left       paint.Color // rim light
	mist            paint.Color
}

// facade is a building behind the playfield. It is as tall as the screen, and painted in screen rows.
type facade struct {
	*paint.Layer
	tones
}

// facade cuts a wall to a skyline, stone by stone. The skyline is x, y, x, y... from left to right.
func (t tones) facade(p *paint.Page, skyline ...float64) facade {
	right := skyline[len(skyline)-2]
	f := facade{p.Layer(int(right)+8, screenH), t}
	outline := f.Blank()
	outline.Poly(append(paint.Points(skyline...), paint.Points(right, screenH, skyline[0], screenH)...), t.dark)
	f.Tiles("ruin_", "0123", 0, 0, f.W, f.H, paint.Swap("jihgP", "85500"))
	f.Layer = f.With(paint.Recolor(func(c paint.Color) paint.Color {
		lightness := float64(c.NRGBA().G) / 255
		return paint.Mix(t.dark, t.body, .4+lightness*.6)
	}))
	f.Mask(func(x, y int) bool { return outline.Has(x/4*4+2, y/4*4+2) })
	return f
}

// stringCourse is a moulding that runs across the wall.
func (f facade) stringCourse(x, y, w int) {
	f.Rect(x, y, w, 1, f.lit)
	f.Rect(x, y+1, w, 1, f.body)
	f.Rect(x, y+2, w, 2, f.dark)
}

// arch is a moulded opening, filled with a colour or with paint.Erase to see through it.
func (f facade) arch(cx, top, half, foot int, point float64, fill paint.Color) {
	moulding := f.Blank()
	moulding.Arch(cx, top-5, half+5, foot, point, f.dark)
	moulding.Arch(cx, top-4, half+4, foot, point, paint.Mix(f.body, f.lit, .45))
	moulding.Arch(cx, top-2, half+2, foot, point, f.dark)
	f.DrawInside(moulding, 0, 0)
	f.Arch(cx, top, half, foot, point, fill)
}

// lancets pierces the wall with a pointed arch at each x.
func (f facade) lancets(top, half, foot int, xs ...int) {
	for _, x := range xs {
		f.arch(x, top, half, foot, 1.5, paint.Erase)
	}
}

// buttresses props the wall at each x with a pier that steps out as it descends.
func (f facade) buttresses(top int, xs ...int) {
	for _, cx := range xs {
		for step := range 3 {
			y, w := top+31*step, 5+2*step
			x := cx - w/2
			f.Rect(x, y, w+2, f.H-y, f.dark)
			f.Rect(x, y, w, f.H-y, f.body)
			f.Rect(x, y, 1, f.H-y, f.lit)
			f.Rect(x, y, w, 2, f.lit)
		}
	}
}

// battlements crowns a wall whose top is at y with merlons on corbels.
func (f facade) battlements(x, y, w int) {
	f.Rect(x, y, w, 6, f.body)
	f.Rect(x, y+6, w, 2, f.dark)
	for i := x; i+6 <= x+w; i += 10 {
		f.Rect(i, y-6, 6, 6, f.body)
		f.Rect(i+1, y+6, 3, 5, f.body)
		f.Rect(i+4, y+6, 1, 6, f.dark)
	}
}

// rose is a round window of eight petals. Its glass is two petal colours, their highlight and the heart.
func (f facade) rose(cx, cy float64, glass []paint.Color) {
	for i, c := range [...]paint.Color{f.dark, f.lit, f.body, f.dark} {
		r := [...]float64{25, 24, 22.5, 20}[i]
		f.Oval(cx, cy, r, r, c)
	}
	for petal := range 8 {
		v, u := math.Sincos(float64(petal) * math.Pi / 4)
		pane := func(reach, r float64, c paint.Color) {
			f.Oval(cx+math.Round(u*reach), cy+math.Round(v*reach), r, r, c)
		}
		pane(13.5, 4.3, glass[petal%2])
		pane(10, 2.8, glass[petal%2])
		pane(7.5, 1.6, glass[2])
		pane(13.5, 1.5, glass[2])
	}
	f.Oval(cx, cy, 3.4, 3.4, glass[3])
}

// ivy hangs a trail from each x, y.
func (f facade) ivy(xy ...float64) {
	for _, at := range paint.Points(xy...) {
		x, y := int(at.X), int(at.Y)
		for k := range paint.Pick([]int{2, 3, 4, 5}, x) {
			f.Sprite("ivy", x+paint.Pick([]int{-2, 0, 1, 3}, x, k), y+k*5, paint.Swap("pnmlk", "VVkkP"))
		}
	}
}

// rimLight catches the edges that face the light. What is painted afterwards has no rim.
func (f facade) rimLight() {
	f.Rim(f.left, paint.Left)
	f.Rim(f.top, paint.Top)
}

// misted returns the finished building without the sky above it, its foot lost in mist.
func (f facade) misted() *paint.Layer {
	f.Fade(160, 220, f.mist, .45)
	f.Fade(216, 266, f.dark, .8) // so that a pit in front of it looks deep
	return rowsFrom(f.Layer, f.Extent().Min.Y)
}

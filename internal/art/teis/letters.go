package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// capHeight is the height of the logo's letters, which are cut like an inscription in granite.
const capHeight = 32

// letter returns the silhouette of one of the logo's letters.
func letter(p *paint.Page, r rune) *paint.Layer {
	l := p.Layer(40, capHeight)
	cut := func(xy ...float64) { l.Poly(paint.Points(xy...), paint.White) }
	stem := func(x float64) {
		cut(x-3, 0, x+10, 0, x+10, 2, x+7, 5, x+7, 27, x+10, 30, x+10, 32, x-3, 32, x-3, 30, x, 27, x, 5, x-3, 2)
	}
	// bowl is the right side of a ring, with a flat top and foot that run into the stem.
	bowl := func(x, height, reach float64) {
		middle := (height - 1) / 2
		l.Oval(x, middle, reach, middle+.9, paint.White)
		l.Rect(0, 0, int(x), capHeight, paint.Erase)
		l.Rect(6, 0, int(x)-5, int(height), paint.White)
		l.Oval(x-1, middle, reach-6.5, middle-3.3, paint.Erase)
		l.Rect(10, 4, int(x)-10, int(height)-8, paint.Erase)
	}
	switch r {
	case 'T':
		stem(11)
		cut(0, 0, 29, 0, 29, 12, 27, 12, 23, 5, 6, 5, 2, 12, 0, 12)
	case 'H':
		stem(3)
		stem(22)
		l.Rect(10, 13, 12, 5, paint.White)
	case 'R':
		bowl(16, 19, 11.5)
		stem(3)
		cut(13, 18, 21, 16, 28, 28, 31, 30, 31, 32, 22, 32)
	case 'E':
		stem(3)
		cut(3, 0, 26, 0, 26, 10, 24, 10, 20, 4, 3, 4)
		cut(10, 14, 16, 14, 18, 10, 20, 10, 20, 22, 18, 22, 16, 18, 10, 18)
		cut(3, 32, 27, 32, 27, 21, 25, 21, 21, 28, 3, 28)
	case 'O':
		l.Oval(16, 15.5, 16.6, 16.4, paint.White)
		l.Oval(16, 15.5, 10.2, 12.4, paint.Erase)
	case 'A':
		cut(13, 0, 20, 0, 30, 27, 33, 30, 33, 32, 19, 32, 19, 30, 22, 28, 15, 9, 8.5, 27, 12, 30, 12, 32, 0, 32, 0, 30, 3, 27)
		l.Rect(9, 19, 12, 4, paint.White)
	case 'D':
		bowl(16, capHeight, 15)
		stem(3)
	case 'S':
		spine(l)
		cut(17, 3, 21, 0, 23, 0, 23, 11, 21, 11)
		cut(7, 29, 2, 32, 0, 32, 0, 20, 2, 20)
	}
	return l.Trim()
}

// spine draws an S with a broad nib: two hooks, and a thicker diagonal between them.
func spine(l *paint.Layer) {
	for t := 0.0; t <= 1; t += .01 {
		sin, cos := math.Sincos(.8 + t*3.2)
		x, y := 11.5+8.6*cos, 8.3-6.7*sin
		nib := 2.1 + 1.6*t*t
		l.Oval(x, y, nib+.4, nib, paint.White)
		l.Oval(23.5-x, 31-y, nib+.4, nib, paint.White)
		l.Oval(5.9+11.7*t, 13.3+4.4*t, 4.1, 3.7, paint.White)
	}
}

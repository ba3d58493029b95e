// Package common paints what every scene shares: lights, effects, the panel and the fonts.
package common

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(p *paint.Page) {
	paintLights(p)
	paintEffects(p)
	paintPanel(p)
	paintDisplayFonts(p)
	paintBodyFonts(p)
}

// paintPanel makes the frame of menus and the HUD. It is a nine-slice with borders of 4 pixels.
func paintPanel(p *paint.Page) {
	const w, h = 12, 11 // the row below is its shadow
	l := p.Layer(w, h+1)
	l.Rect(1, 1, w-2, h-2, paint.Alpha('0', .82))
	l.Rect(2, 0, w-4, 1, 'e')
	l.Rect(0, 2, 1, h-4, 'd')
	l.Rect(w-1, 2, 1, h-4, 'c')
	l.Rect(2, h-1, w-4, 1, 'c')
	l.Rect(2, h, w-4, 1, '0')
	for _, x := range []int{1, w - 2} {
		l.Dot(x, 1, 'z')
		l.Dot(x, h-2, 'z')
	}
	p.Add("panel", l)
}

package tower

import (
	"math"

	"threeroads/internal/art/paint"
)

// lancet paints a pointed window: its stone, plain and stained glass, and the light that each lets in.
func lancet(p *paint.Page) {
	add(p, "tower_lancet", 24, 35, func(l *paint.Layer) {
		l.Arch(12, 0, 11, 32, 1.5, 'a')
		l.Arch(12, 1, 10, 32, 1.5, 'j')
		l.Arch(12, 3, 8, 32, 1.5, '1')
		l.DressedStone(0, 31, 24, 4, paint.Ramp("jia"))
	})
	add(p, "tower_lancet_glass", 12, 25, func(l *paint.Layer) {
		l.Arch(6, 0, 6, 25, 1.5, 'D')
		l.Arch(5, 3, 4, 18, 1.5, 'E')
		l.ShadeRect(5, 0, 1, 25, '2')
		l.ShadeRect(0, 9, 12, 1, '2')
		l.ShadeRect(0, 17, 12, 1, '2')
	})
	add(p, "tower_lancet_stained", 12, 25, func(l *paint.Layer) {
		l.Arch(6, 0, 6, 25, 1.5, 'C')
		for x, y := range l.Painted() {
			ring := (max(2*x-11, 11-2*x)/2 + max(y%12-6, 6-y%12)) // steps from a lozenge's middle
			l.Dot(x, y, paint.Ramp("zy1st1CDC1np")[ring])
		}
	})
	add(p, "tower_moonbeam", 46, 98, func(l *paint.Layer) { shaft(l, paint.Points(0, 0, 14, 0, 45, 98, 21, 98), 'C') })
	add(p, "tower_moonprint", 34, 38, func(l *paint.Layer) {
		for pane := range 6 {
			column, row := float64(pane%2), float64(pane/2)
			x, y := column*11+row*4.5, row*13
			l.Poly(paint.Points(x, y, x+9, y, x+13, y+11, x+4, y+11), paint.Alpha(paint.RGB(44, 76, 70), 1-row*.22))
		}
	})
}

// shaft paints a beam, to be added to the picture, that dies away towards the layer's foot.
func shaft(l *paint.Layer, outline []paint.Point, c paint.Color) {
	const steps, strength = 6, .3
	for at := range paint.InPoly(outline) {
		step := paint.Band((1-float64(at.Y)/float64(l.H))*steps, at.X, at.Y, .35)
		if step > 0 {
			l.Dot(at.X, at.Y, paint.Alpha(c, strength*float64(step)/steps))
		}
	}
}

// roseWindow paints a wheel of stained glass, and the colours it throws on the floor.
func roseWindow(p *paint.Page) {
	const radius, petals = 17, 8
	add(p, "tower_rose", 46, 46, func(l *paint.Layer) {
		for i, c := range paint.Ramp("aji1") {
			r := []float64{22.5, 21.5, 20.5, 18.5}[i]
			l.Oval(22.5, 22.5, r, r, c)
		}
		for joint := range 12 {
			sin, cos := math.Sincos(float64(joint) * math.Pi / 6)
			l.Line(22.5+cos*19, 22.5+sin*19, 22.5+cos*21, 22.5+sin*21, 'g')
		}
	})
	add(p, "tower_rose_glass", 36, 36, func(l *paint.Layer) {
		const c = 17.5
		l.Oval(c, c, radius, radius, 'B')
		for petal := range petals {
			sin, cos := math.Sincos(float64(petal) * 2 * math.Pi / petals)
			tones := paint.Ramp([]string{"DE", "sU"}[petal%2])
			l.Oval(c+cos*11.5, c+sin*11.5, 5.4, 5.4, '1')
			l.Oval(c+cos*11.5, c+sin*11.5, 4.2, 4.2, tones[0])
			l.Oval(c+cos*10, c+sin*10, 2, 2, tones[1])
		}
		l.Oval(c, c, 6.6, 6.6, '1')
		l.Oval(c, c, 5.2, 5.2, 'y')
		l.Oval(c, c, 3, 3, 'z')
	})
	add(p, "tower_rose_beam", 76, 110, func(l *paint.Layer) { shaft(l, paint.Points(22, 0, 54, 0, 76, 110, 0, 110), 'C') })
}

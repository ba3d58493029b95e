package teis

import "threeroads/internal/art/paint"

// paintLandmarks adds the public buildings.
func paintLandmarks(p *paint.Page) {
	addBuilding(p, "teis_town_hall", townHall(p))
	addBuilding(p, "teis_market_hall", marketHall(p))
	addBuilding(p, "teis_church", church(p))
}

// cornice is a ledge with its shadow.
func cornice(l *paint.Layer, x, y, w int) {
	l.ShadeRect(x, y+4, w, 3, paint.Alpha('1', .35))
	l.DressedStone(x, y, w, 4, paint.Ramp("7jh"))
}

func pinnacle(l *paint.Layer, x, foot int) {
	cx, y := float64(x), float64(foot)
	l.Poly(paint.Points(cx-3, y, cx, y-13, cx+3, y), 'j')
	l.Poly(paint.Points(cx, y, cx, y-13, cx+3, y), 'h')
	l.Oval(cx, y-12, 2, 2, 'j')
}

// pediment is a stone gable, standing on the row foot.
func pediment(l *paint.Layer, cx, foot, half, rise float64) {
	l.Poly(paint.Points(cx-half, foot, cx, foot-rise, cx+half, foot), 'j')
	l.Poly(paint.Points(cx-half+8, foot-1, cx, foot-rise+4, cx+half-8, foot-1), 'h')
}

func townHall(p *paint.Page) *paint.Layer {
	l := p.Layer(184, 140)
	wings := house{width: 178, floors: []string{"w", "WwW WwW"}, chimney: 20, slate: true, joinery: redWood}.draw(p)
	l.Draw(wings, 0, l.H-wings.H)
	l.Tiles("granite_", "012", 3, 108, 178, 32)
	for x := 17; x < l.W; x += 25 { // the arcade
		l.Arch(x, 111, 11, l.H, 1, 'j')
		l.Arch(x, 114, 9, l.H, 1, '2')
		l.Arch(x+2, 118, 7, l.H, 1, 'g')
		l.Rect(x-9, 136, 18, 4, '3')
		l.Rect(x, 115, 1, 4, '1')
		l.Rect(x-1, 119, 3, 3, 'y')
	}
	l.Rect(112, 62, 3, 46, paint.Alpha('1', .35))
	l.Tiles("granite_", "012", 72, 24, 40, 84)
	l.Rect(109, 24, 3, 84, paint.Alpha('2', .45))
	cornice(l, 1, 105, 182)
	cornice(l, 69, 58, 46)
	pediment(l, 92, 23, 24, 17)
	cornice(l, 69, 22, 46)
	pinnacle(l, 92, 14)
	l.Oval(92, 43, 13, 13, 'g')
	l.Oval(92, 43, 11.5, 11.5, 'y')
	l.Oval(92, 43, 9.5, 9.5, 'z')
	l.Line(92, 43, 92, 35, 'a')
	l.Line(92, 43, 87, 46, 'a')
	archedWindow(l, 92, 72, 8, 30, true)
	l.DressedStone(74, 94, 36, 13, paint.Ramp("srq")) // a drape over the balcony
	l.Rect(74, 96, 36, 1, 'd')
	l.Stand("bell", 92, 106, paint.Swap("Pdcb", "qfed"))
	l.Sprite("town_flag", 113, 64)
	l.Sprite("town_flag", 55, 64, paint.Flip)
	return l
}

// marketHall is iron and glass on a granite plinth.
func marketHall(p *paint.Page) *paint.Layer {
	l := p.Layer(208, 100)
	shed := house{width: 202, floors: []string{"w", "w"}, chimney: 170}.draw(p)
	l.Draw(shed, 0, l.H-shed.H)
	l.Tiles("roof_", "00012", 0, 36, l.W, 14)
	l.Rect(0, 49, l.W, 1, 'q')
	l.Tiles("granite_", "012", 3, 50, 202, 50)
	l.Rect(3, 50, 202, 5, paint.Alpha('2', .5))
	for _, x := range []int{22, 52, 156, 186} {
		archedWindow(l, x, 60, 11, 28, true)
		l.Stand("geranium", x, 91)
	}
	l.Arch(104, 8, 36, l.H, 1, 'g')
	l.Arch(104, 9, 35, l.H, 1, 'j')
	l.Arch(104, 13, 31, l.H, 1, 'i')
	l.Arch(104, 17, 27, 60, 1, 'l')
	l.Arch(104, 19, 25, 58, 1, 'z')
	l.Arch(104, 31, 19, 58, 1, 'y')
	l.Arch(104, 44, 10, 58, 1, 'o')
	for _, tip := range paint.Points(79, 46, 83, 30, 93, 21, 104, 19, 115, 21, 125, 30, 129, 46) {
		l.Line(104, 58, tip.X, tip.Y, 'l')
	}
	cornice(l, 67, 60, 74)
	l.DressedStone(82, 70, 44, 30, paint.Ramp("mlk"))
	for y := 73; y < l.H; y += 3 { // the shutter is down
		l.Rect(83, y, 42, 1, 'k')
	}
	l.Stand("cannery_sign", 104, 70, paint.Swap("BC", "lm"))
	pinnacle(l, 104, 14)
	l.Rect(3, 95, 202, 5, paint.Alpha('l', .3))
	return l
}

// church has three empty arches in its bell gable.
func church(p *paint.Page) *paint.Layer {
	l := p.Layer(148, 156)
	aisles := house{width: 142, floors: []string{"w", "w"}, chimney: 60}.draw(p)
	l.Draw(aisles, 0, l.H-aisles.H)
	l.Tiles("granite_", "0012", 3, 99, 142, 57)
	l.Rect(112, 80, 5, 76, paint.Alpha('1', .35))
	l.Tiles("granite_", "0012", 36, 64, 76, 92)
	l.Tiles("granite_", "0012", 42, 28, 64, 36)
	for _, x := range []int{3, 35, 106, 138} { // pilasters
		top := 94
		if x > 30 && x < 110 {
			top = 64
		}
		l.DressedStone(x, top, 7, l.H-top, paint.Ramp("7jh"))
		pinnacle(l, x+4, top)
	}
	for _, x := range []int{54, 74, 94} {
		l.Arch(x, 34, 9, 62, 1, 'j')
		l.Arch(x, 36, 7, 62, 1, '1')
		l.Rect(x-7, 42, 14, 2, 'b')
	}
	pediment(l, 74, 26, 36, 15)
	cornice(l, 39, 25, 70)
	cornice(l, 33, 62, 82)
	l.Rect(73, 0, 2, 13, 'j')
	l.Rect(70, 3, 8, 2, 'j')
	l.Oval(74, 88, 15, 15, 'j')
	l.Oval(74, 88, 12, 12, 'g')
	for i, petal := range paint.Points(0, -7, 6, -3.5, 6, 3.5, 0, 7, -6, 3.5, -6, -3.5, 0, 0) {
		l.Oval(74+petal.X, 88+petal.Y, 3.2, 3.2, paint.Ramp("yoyoyoz")[i])
	}
	archedWindow(l, 22, 110, 5, 24, true)
	archedWindow(l, 126, 110, 5, 24, true)
	pediment(l, 74, 119, 24, 13)
	cornice(l, 52, 118, 44)
	for _, x := range []int{55, 88} {
		l.DressedStone(x, 122, 5, 34, paint.Ramp("7jh"))
	}
	l.Rect(3, 150, 142, 6, paint.Alpha('l', .35))
	openDoor(l)
	l.Sprite("ivy", 8, 136)
	l.Sprite("ivy", 11, 144)
	return l
}

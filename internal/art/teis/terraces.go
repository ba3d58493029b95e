package teis

import "threeroads/internal/art/paint"

// Joinery, dark to light.
const (
	blueWood = "ABBC"
	redWood  = "qqrs"
	oakWood  = "abcd"
)

// paintTerraces adds the houses that only the districts have.
func paintTerraces(p *paint.Page) {
	for name, h := range map[string]house{
		"teis_house_ochre": {width: 58, floors: []string{"DW", "Ww", "gGCg"}, limewash: paint.Mix('e', 'y', .25), chimney: 32, joinery: oakWood},
		"teis_house_long":  {width: 104, floors: []string{"WDwW"}, limewash: '7', chimney: 70, joinery: blueWood},
		"teis_house_tall":  {width: 42, floors: []string{"D", "GCg", "W"}, chimney: 16, slate: true, joinery: redWood},
		"teis_house_blue":  {width: 42, floors: []string{"D", "W"}, limewash: paint.Mix('D', '6', .55), chimney: 12, joinery: blueWood},
		"teis_house_rose":  {width: 72, floors: []string{"WwD", "wWW"}, limewash: paint.Mix('T', 'j', .45), chimney: 44, slate: true},
		"teis_house_green": {width: 74, floors: []string{"wDW", "CGggG"}, limewash: paint.Mix('n', '7', .6), chimney: 18, joinery: redWood},
	} {
		addBuilding(p, name, h.draw(p))
	}
	addBuilding(p, "teis_tavern", tavern(p))
	addBuilding(p, "teis_store", store(p))
	p.Add("teis_cottage", cottage(p)) // it stands on grass, which reflects nothing
	addGlass(p, "teis_cottage")
	addBuilding(p, "teis_cannery", cannery(p))
}

// openDoor marks a building that can be entered: light spills from the middle of its foot.
func openDoor(l *paint.Layer) {
	x := l.W / 2
	l.Arch(x, l.H-31, 11, l.H, 1, 'j')
	l.Arch(x, l.H-28, 8, l.H, 1, 'a')
	l.Arch(x, l.H-27, 7, l.H, 1, 'o')
	l.Arch(x, l.H-23, 5, l.H, 1, 'y')
	l.Rect(x-5, l.H-6, 10, 6, 'z')
	l.DressedStone(x-8, l.H-23, 3, 23, paint.Ramp("cba"))
}

func tavern(p *paint.Page) *paint.Layer {
	l := house{width: 108, floors: []string{"WWDWW", "gGCGGCg"}, chimney: 78, joinery: redWood}.draw(p)
	openDoor(l)
	l.Stand("tavern_sign", l.W/2, l.H-29)
	return l
}

func store(p *paint.Page) *paint.Layer {
	l := house{width: 84, floors: []string{"WDW", "gCGGGC"}, chimney: 60, awning: true, joinery: blueWood}.draw(p)
	awning := l.Crop(0, l.H-33, l.W, 10)
	openDoor(l)
	l.Draw(awning, 0, l.H-33)
	l.Stand("shop_sign", l.W/2, l.H-30)
	return l
}

// cottage is round, under a cone of thatch.
func cottage(p *paint.Page) *paint.Layer {
	l := p.Layer(92, 88)
	l.Tiles("granite_", "012", 6, 50, 80, 38)
	l.Rect(70, 50, 16, 38, paint.Alpha('2', .25))
	l.Rect(80, 50, 6, 38, paint.Alpha('2', .35))
	l.Rect(6, 82, 80, 6, paint.Alpha('l', .4))
	l.Rect(6, 50, 80, 13, paint.Alpha('1', .4))
	l.Sprite("window_lit", 11, 61, paint.Swap("klmn", "PPQR"))
	l.Sprite("window_lit", 61, 61, paint.Swap("klmn", "PPQR"))
	openDoor(l)
	for course := 4; course >= 0; course-- {
		thatch, rnd := l.Blank(), paint.NewRand(course)
		half, foot := 10+9*float64(course), 14+10*float64(course)
		thatch.Poly(paint.Points(46-half, foot, 57-half, foot-13, 35+half, foot-13, 46+half, foot), 'd')
		thatch.Oval(46, foot, half, 4, 'd')
		for x := -half; x < half; x += 3 {
			straw := paint.Choose(rnd, paint.Ramp("ecc")...)
			thatch.ShadePoly(paint.Points(46+x*.85, foot-rnd.Float(3, 9), 47.2+x, foot+4, 45.8+x, foot+4), straw)
		}
		thatch.ShadePoly(paint.Points(46, 0, 92, 0, 92, 60, 62, 60), paint.Alpha('b', .4))
		thatch.Rim('b', paint.Bottom|paint.Right)
		l.Draw(thatch, 0, 0)
	}
	l.Sprite("chimney", 60, 14)
	l.Sprite("ivy", 4, 58)
	return l
}

// cannery is a brick works under a saw-toothed roof.
func cannery(p *paint.Page) *paint.Layer {
	l := p.Layer(160, 112)
	l.Rect(132, 0, 11, 50, 'c')
	l.Rect(139, 0, 4, 50, 'b')
	for _, y := range []int{0, 12} {
		l.DressedStone(131, y, 13, 3, paint.Ramp("jih"))
	}
	l.Tiles("roof_", "012", 0, 22, l.W, 40, paint.Swap("Utscbqrd", "65432134"))
	l.Rect(0, 22, l.W, 1, '6')
	wall := l.Blank()
	wall.Tiles("setts", "", 2, 36, 156, 76, paint.Swap("432", "dcb"))
	for x := 2.0; x < 150; x += 52 {
		wall.Poly(paint.Points(x, 56, x, 35, x+26, 35, x+26, 38), paint.Erase)
		wall.Poly(paint.Points(x+52, 56, x+52, 35, x+26, 35, x+26, 38), paint.Erase)
	}
	wall.Outline('j')
	l.Draw(wall, 0, 0)
	for x := 28; x < l.W; x += 52 {
		l.Oval(float64(x), 53, 6, 6, 'j')
		l.Oval(float64(x), 53, 4, 4, '2')
		l.DressedStone(x-28, 56, 5, 56, paint.Ramp("jih"))
	}
	l.DressedStone(155, 56, 5, 56, paint.Ramp("jih"))
	for i, x := range []int{17, 41, 121, 144} {
		archedWindow(l, x, 72, 7, 26, i != 2)
	}
	l.DressedStone(62, 80, 38, 32, paint.Ramp("CBA"))
	for x := 66; x < 100; x += 5 {
		l.Rect(x, 81, 1, 31, 'A')
	}
	l.Stand("cannery_sign", 81, 79)
	l.Rect(0, 107, l.W, 5, paint.Alpha('l', .35))
	return l
}

func archedWindow(l *paint.Layer, x, top, half, height int, lit bool) {
	glass := paint.Ramp("332")
	if lit {
		glass = paint.Ramp("zyo")
	}
	l.Arch(x, top-2, half+2, top+height+1, 1, 'j')
	l.Arch(x, top, half, top+height, 1, glass[0])
	l.Rect(x-half, top+height*2/5, 2*half, height-height*2/5, glass[1])
	l.Rect(x-half, top+height*4/5, 2*half, height-height*4/5, glass[2])
	for dx := 1 - half%2 - half + 4; dx < half-1; dx += 5 {
		l.Rect(x+dx, top+1, 1, height-1, 'g')
	}
	for y := top + half; y < top+height; y += 7 {
		l.Rect(x-half, y, 2*half, 1, 'g')
	}
	l.Rect(x-half-2, top+height+1, 2*half+4, 1, 'g')
}

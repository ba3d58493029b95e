package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// paintHill makes the wooded hill behind the town, the Spirit Tower, and the stair that climbs to it.
func paintHill(p *paint.Page) {
	const summit = 240
	hill := woodedHill(p, 392, 112, paint.Points(0, 30, 50, 22, 134, 38, 194, 30, summit, 8, 284, 28, 344, 50, 392, 92), summit)
	p.Add("teis_hill", hill)
	p.Add("teis_tower", tower(p))
	p.Add("teis_stair", stair(p))
}

// woodedHill has a clearing at the column summit, and a path down from it.
func woodedHill(p *paint.Page, w, h int, crest []paint.Point, summit int) *paint.Layer {
	hill, rnd := p.Layer(w, h), paint.NewRand(3)
	hill.Ridge(crest, hill.H, '2', paint.Erase, .05, 1)
	for x, y := range paint.Skyline(crest, .05, 1) {
		if x%4 == 0 && (x < summit-16 || x > summit+16) {
			hill.Pine(x, y+4, rnd.Int(7, 15), '2')
		}
	}
	hill.Fade(16, 62, '3', .9)
	for y := range 24 { // the path winds down from the tower's door
		x := summit + int(7*math.Sin(float64(y)/3.2))
		hill.Rect(x-2-y/3, 14+y, 5+y*2/3, 1, paint.Ramp("34")[y%2])
	}
	return hill
}

// tower is in three tones, lit from the left.
func tower(p *paint.Page) *paint.Layer {
	l := p.Layer(32, 62)
	lit := paint.Mix('2', '3', .6)
	for i, c := range []paint.Color{'1', '2', lit} {
		right := []float64{0, 9, 16}[i]
		l.Poly(paint.Points(5, 62, 8, 25, 25-right, 25, 28-right*1.15, 62), c)
		l.Rect(5, 21, 23-int(right), 5, c)
		l.Poly(paint.Points(8, 21, 16, 2, 25-right*.8, 21), c)
	}
	l.Rect(8, 26, 17, 2, '1')
	for i, x := range []float64{1, 26} { // corner turrets
		l.Poly(paint.Points(x, 44, x, 35, x+3, 26, x+6, 35, x+6, 44, x+3, 48), paint.Ramp("21")[i])
		l.Rect(int(x)+2, 37, 1, 3, 'D')
	}
	for i, c := range paint.Ramp("33211") { // battlements
		l.Rect(5+5*i, 18, 3, 3, c)
	}
	for _, window := range [][2]int{{15, 30}, {19, 41}, {12, 46}} {
		l.Rect(window[0], window[1], 2, 5, 'E')
	}
	l.Arch(16, 54, 3, 62, 1.5, 'D')
	return l
}

// stair narrows and pales into the rain as it climbs.
func stair(p *paint.Page) *paint.Layer {
	l, rnd := p.Layer(60, 84), paint.NewRand(3)
	centre := l.W / 2
	for y := l.H - 4; y >= 0; y -= 4 {
		half, haze := 9+y/5, float64(l.H-y)/120
		l.Rect(centre-half-3, y, 2*half+6, 4, paint.Mix('i', '4', haze))
		for j, c := range paint.Ramp("jihg") {
			l.Rect(centre-half, y+j, 2*half, 1, paint.Mix(c, '4', haze))
		}
		l.Rect(centre-half, y, 6, 4, paint.Alpha('2', .4))
		l.Rect(centre+rnd.Int(-half, half-6), y+1, 5, 2, paint.Alpha('m', .6))
	}
	return l
}

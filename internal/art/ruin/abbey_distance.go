package ruin

import (
	"math"
	"strconv"

	"threeroads/internal/art/paint"
)

func duskSky(p *paint.Page) *paint.Layer {
	const horizon = 200
	sky := p.Layer(screenW, horizon)
	sky.Fill('f')
	sky.Gradient(0, 176, append(paint.BlendRamp("PQRSTU"), 'f'))
	stars(sky, 46, 64, 'f')
	sky.Glow(150, 106, 110, 88, 'o', .3, 8)
	sky.Oval(150, 106, 29.5, 29.5, paint.Alpha('z', .4))
	sky.Oval(150, 106, 25.5, 25.5, 'z')
	sky.Oval(149, 104, 22.5, 22.5, paint.Alpha('8', .6))
	return sky
}

// stars thin out towards the row named by lowest.
func stars(sky *paint.Layer, count, lowest int, c paint.Color) {
	rnd := paint.NewRand(count)
	for range count {
		sky.Dot(rnd.Int(0, sky.W), min(rnd.Int(0, lowest), rnd.Int(0, lowest)), paint.Alpha(c, paint.Choose(rnd, .3, .5, .9)))
	}
}

func duskClouds(p *paint.Page) *paint.Layer {
	clouds, high := p.Strip(960, 128), paint.Mix('P', 'Q', .4)
	for seed, c := range []struct {
		x, y, w   float64
		body, lit paint.Color
	}{
		{110, 52, 170, 'Q', 'S'}, {290, 32, 150, high, 'R'}, {270, 74, 140, paint.Mix('Q', 'R', .6), 'T'},
		{44, 92, 120, 'R', 'U'}, {186, 116, 90, 'S', 'U'}, {460, 60, 120, 'Q', 'S'},
		{560, 100, 150, 'R', 'U'}, {650, 28, 200, high, 'R'}, {730, 66, 130, 'Q', 'T'},
		{820, 114, 110, 'S', 'U'}, {890, 40, 110, high, 'S'},
	} {
		clouds.Stratus(c.x, c.y, c.w, c.body, c.lit, seed+4)
	}
	return clouds
}

func bats(p *paint.Page, frame int) *paint.Layer {
	flock := p.Layer(40, 20)
	for i, at := range paint.Points(0, 10, 16, 0, 27, 13) {
		flock.Sprite("bat_flap_"+strconv.Itoa((frame+i)%4), int(at.X), int(at.Y))
	}
	return flock
}

func farRidge(p *paint.Page) *paint.Layer {
	ridge := p.Strip(960, 200)
	ridge.Ridge(paint.Points(-10, 140, 34, 112, 92, 146, 128, 128, 190, 152, 222, 132, 244, 144, 290, 96, 350, 146, 420, 112,
		480, 148, 530, 124, 560, 136, 618, 92, 664, 130, 690, 118, 750, 152, 810, 126, 846, 142, 896, 108, 950, 140),
		ridge.H, paint.Mix('R', '5', .22), paint.Mix('S', '5', .16), .14, 4)
	ridge.Rim('U', paint.Left)
	ridge.Fade(122, 176, paint.Mix('T', 'U', .6), .9)
	return rowsFrom(ridge, 84)
}

// crags are the middle hills, with a broken viaduct, a castle, a hill town and a hermitage.
func crags(p *paint.Page) *paint.Layer {
	hills := p.Strip(1400, 220)
	viaduct(hills, 84, 158, 136, 52)
	viaduct(hills, 900, 150, 166, 98)
	hills.Ridge(paint.Points(-10, 150, 20, 140, 80, 182, 150, 186, 206, 170, 232, 138, 254, 139, 300, 176, 400, 140, 490, 180,
		560, 162, 610, 146, 690, 148, 760, 184, 830, 160, 884, 128, 930, 182, 1010, 188, 1080, 134, 1150, 178, 1240, 150, 1320, 180, 1390, 150),
		hills.H, 'R', paint.Mix('R', 'S', .55), .12, 7)
	towers(hills, 146, 'R', 'S', 'z', 226, 120, 7, 233, 128, 20, 239, 108, 8, 252, 118, 6)
	towers(hills, 156, 'R', 'S', 'z', 606, 138, 12, 620, 126, 8, 630, 136, 18, 650, 114, 8, 660, 132, 14, 678, 138, 10)
	towers(hills, 142, 'R', 'S', 'z', 1074, 116, 8, 1082, 126, 10)
	hills.Fade(162, 214, 'T', .6)
	return rowsFrom(hills, 92)
}

// viaduct is a row of round arches that has fallen in, gap pixels from its left end.
func viaduct(l *paint.Layer, x, y, w, gap int) {
	bridge := l.Blank()
	bridge.Rect(x, y, w, 50, 'R')
	for cx := x + 8; cx < x+w-4; cx += 15 {
		bridge.Arch(cx, y+5, 5, y+52, 1, paint.Erase)
	}
	u, v := float64(x+gap), float64(y)
	bridge.Poly(paint.Points(u, v-1, u+24, v-1, u+18, v+12, u+20, v+26, u+5, v+20), paint.Erase)
	bridge.Rim('S', paint.Top|paint.Left)
	l.Draw(bridge, 0, 0)
}

// towers stands a distant stronghold on the row named by foot. Each tower is x, top, width;
// those eight wide get a spire and a lit window.
func towers(l *paint.Layer, foot int, body, lit, window paint.Color, spans ...int) {
	for i := 0; i < len(spans); i += 3 {
		x, top, w := spans[i], spans[i+1], spans[i+2]
		l.Rect(x, top, w, foot-top, body)
		l.Rect(x, top, 2, foot-top-4, lit)
		for merlon := 0; merlon < w; merlon += 3 {
			l.Rect(x+merlon, top-2, 2, 2, body)
		}
		if w == 8 {
			u, v := float64(x), float64(top)
			l.Poly(paint.Points(u-1, v, u+4, v-12, u+9, v), body)
			l.Rect(x+4, top+5, 1, 3, window)
		}
	}
}

// woods is a strip of pines whose feet roll about the row named by level.
func woods(p *paint.Page, width, level int, c, mist paint.Color) *paint.Layer {
	strip, rnd := p.Strip(width, screenH), paint.NewRand(level)
	for x := 0; x < width; x += 5 {
		turn := 2 * math.Pi * float64(x) / float64(width)
		foot := level + int(6*math.Sin(3*turn)+3*math.Sin(5*turn))
		strip.Pine(x, foot, rnd.Int(14, 32), c)
		strip.Rect(x, foot-2, 5, screenH, c)
	}
	strip.Fade(level-14, level+30, mist, .8)
	return rowsFrom(strip, level-42)
}

// brambles is the black foliage in front of everything.
func brambles(p *paint.Page) *paint.Layer {
	const foot = 32
	strip := p.Strip(1320, foot)
	strip.Foliage(paint.Lobes(4, 28, 22, 36, 40, 16, 478, 24, 22, 446, 38, 16, 510, 36, 15, 790, 34, 18, 816, 40, 14, 1070, 30, 21, 1040, 40, 14),
		paint.Ramp("001"), nil, 1)
	for _, x := range [...]int{120, 250, 268, 416, 610, 700, 716, 900, 1110, 1200, 1222} {
		strip.Blades(float64(x), foot, float64(14+x%11), '0', x)
	}
	return strip
}

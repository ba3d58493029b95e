package coast

import "threeroads/internal/art/paint"

// hour is the colouring of the sky and sea at one time of day.
type hour struct {
	name             string
	sky, clouds, sea []paint.Color
	stars            int
	orb              func(sky *paint.Layer)
}

func hours() []hour {
	mix := paint.Mix
	return []hour{{
		name:   "day",
		sky:    append(paint.BlendRamp("CDE"), mix('E', '8', .55), mix('8', 'f', .5)),
		clouds: []paint.Color{mix('D', '6', .45), mix('D', '7', .6), mix('E', '7', .75), '8'},
		sea:    append(paint.BlendRamp("BCW"), mix('W', 'E', .5)),
		orb:    func(sky *paint.Layer) { orb(sky, paint.RGB(200, 150, 110), paint.Alpha('8', .5), '8') },
	}, {
		name:   "dusk",
		sky:    append(paint.BlendRamp("QRSTU"), 'z'),
		clouds: []paint.Color{'R', 'S', 'T', mix('U', 'f', .4)},
		sea:    []paint.Color{'S', 'R', mix('R', 'Q', .5), mix('Q', 'B', .4), mix('Q', 'V', .7), 'V'},
		orb:    func(sky *paint.Layer) { orb(sky, 'o', paint.Alpha('U', .5), 'z') },
	}, {
		name:   "night",
		sky:    append(paint.BlendRamp("01ABR"), 'S'),
		clouds: []paint.Color{mix('A', '1', .2), mix('A', 'B', .4), mix('B', '3', .3), mix('C', '4', .6)},
		sea:    append(paint.BlendRamp("BAAV"), 'V'),
		stars:  90,
		orb:    moon,
	}}
}

func skies(p *paint.Page) {
	for _, h := range hours() {
		sky, rnd := p.Layer(480, horizon), paint.NewRand(2)
		sky.Gradient(0, horizon, h.sky)
		for range h.stars {
			sky.Dot(rnd.Int(0, sky.W), rnd.Int(0, 100), paint.Alpha('8', paint.Choose(rnd, .3, .5, 1)))
		}
		h.orb(sky)
		p.Add("coast_sky_"+h.name, sky)

		sea := strip(p, 240)
		sea.Fill(h.sea[len(h.sea)-1])
		sea.Gradient(horizon, 184, h.sea)
		sea.add("coast_sea_"+h.name, horizon, verge)

		cloudBank(p, h.clouds).add("coast_clouds_"+h.name, 36, horizon)
		cloudlets(p, h.clouds).add("coast_cloudlets_"+h.name, 20, 64)
	}
}

// The sun and the moon share a place, so that one turns into the other.
const orbX, orbY = 96, 54

func orb(sky *paint.Layer, glow, ring, disc paint.Color) {
	sky.Glow(orbX, orbY, 64, 64, glow, .3, 6)
	sky.Oval(orbX, orbY, 16.5, 16.5, ring)
	sky.Oval(orbX, orbY, 13.4, 13.4, disc)
}

func moon(sky *paint.Layer) {
	orb(sky, 'B', paint.Alpha('E', .3), '8')
	sky.Oval(orbX-4, orbY-4, 3.2, 3.2, '7')
	sky.Oval(orbX+5, orbY+3, 2.4, 2.4, '7')
	sky.Oval(orbX-2, orbY+6, 1.6, 1.6, '7')
}

// cloudBank is the cumulus that stands on the horizon.
func cloudBank(p *paint.Page, tones []paint.Color) scene {
	s := strip(p, 1120)
	s.Cumulus(310, horizon, paint.Puffs(8, 72, 19, 3, 40, 50, 20, 3, -16, 52, 18, 3, 66, 30, 18, 2, 14, 36, 22, 3,
		-42, 30, 17, 3, 100, 16, 17, 2, 42, 14, 20, 2, -12, 14, 19, 2, -70, 10, 15, 3, 136, 8, 16, 2, -98, 2, 11, 2,
		16, 0, 14, 2, -42, 2, 13, 2, 72, 2, 14, 2), tones, 1)
	s.Cumulus(30, horizon, paint.Puffs(0, 22, 18, 3, -26, 10, 16, 2, 28, 8, 14, 3, 4, 2, 14, 2, 52, 0, 9, 2), tones, 2)
	s.Cumulus(600, horizon, paint.Puffs(0, 16, 15, 3, 26, 8, 13, 3, -24, 5, 12, 3, 4, 0, 12, 2, 50, 0, 9, 2), tones, 3)
	s.Cumulus(840, horizon, paint.Puffs(-20, 52, 17, 3, 8, 38, 19, 3, -44, 30, 16, 3, 58, 28, 16, 3, 34, 18, 18, 2,
		-16, 20, 20, 3, -68, 10, 15, 3, 86, 8, 15, 2, -38, 4, 15, 2, 12, 2, 16, 2, 56, 0, 13, 2, -92, 0, 9, 2), tones, 4)
	return s
}

// cloudlets are the small, high clouds.
func cloudlets(p *paint.Page, tones []paint.Color) scene {
	s := strip(p, 840)
	long := paint.Puffs(0, 8, 10, 3, 17, 2, 8, 3, -15, 2, 8, 3, 31, -1, 5, 2, -29, -1, 5, 3)
	s.Cumulus(188, 58, long, tones, 188)
	s.Cumulus(428, 62, long, tones, 428)
	s.Cumulus(650, 42, paint.Puffs(0, 5, 8, 3, 13, 0, 6, 3, -13, 0, 6, 3), tones, 650)
	return s
}

// overcast is the rain cloud that passes over the docks.
func overcast(p *paint.Page) {
	s, rnd := landmark(p, 1400), paint.NewRand(1)
	for inset := 0.0; inset < 160; inset += 20 { // veils of rain dull the sky and sea beneath
		s.Poly(paint.Points(260+inset, 50, 1180-inset, 50, 1136-inset, parapet, 216+inset, parapet), paint.Alpha(paint.Mix('5', 'D', .25), .08))
	}
	s.Poly(paint.Points(150, 0, 340, 66, 1060, 66, 1220, 0), '4')
	for row, y := range []float64{70, 54, 38, 22, 6} {
		body := paint.Mix('5', '3', float64(row)*.2)
		for x := 330 - row*50; x < s.W-300+row*40; x += rnd.Int(60, 100) {
			s.Stratus(float64(x), y+rnd.Float(-4, 4), rnd.Float(150, 220), body, paint.Mix(body, '7', .4), x)
		}
	}
	s.add("coast_overcast", 0, parapet)
}

// moonlight is a pool of light to add over the track.
func moonlight(p *paint.Page) {
	pool := p.Layer(240, 88)
	for at, d := range paint.InOval(120, 44, 120, 44) {
		pool.Dot(at.X, at.Y, paint.Alpha(paint.RGB(42, 58, 54), paint.Falloff(at, d, 6)))
	}
	p.Add("coast_moonlight", pool)
}

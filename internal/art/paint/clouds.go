package paint

import (
	"math"
	"slices"
)

// Puff is one lobe of a cumulus.
type Puff struct {
	DX, Up, R int // the centre, right of the cloud's x and above its base, and the radius
	Tone      int // the index, in the ramp, of its lightest colour
}

// Puffs groups dx, up, r, tone, dx, up, r, tone...
func Puffs(values ...int) []Puff {
	var puffs []Puff
	for v := range slices.Chunk(values, 4) {
		puffs = append(puffs, Puff{v[0], v[1], v[2], v[3]})
	}
	return puffs
}

// Cumulus paints a heaped cloud with a flat base from its puffs, back to front.
// The ramp runs dark to light. Each tone is the puff again, moved towards the light.
func (l *Layer) Cumulus(x, base int, puffs []Puff, ramp []Color, seed int) {
	rnd := NewRand(seed)
	for _, p := range puffs { // a core, so that no sky shows between the puffs
		l.Rect(x+p.DX-p.R/2, base-p.Up, p.R, p.Up, ramp[1])
	}
	for _, p := range puffs {
		cx, cy, r := float64(x+p.DX), float64(base-p.Up), float64(p.R)
		tones, body := ramp[max(0, p.Tone-2):p.Tone+1], l.Blank()
		body.billow(cx, cy, r, tones[0], rnd)
		body.Rect(0, base, l.W, l.H-base, Erase)
		for i, c := range tones[1:] {
			k, light := float64(i+1), l.Blank()
			light.billow(cx-k*r*.22, cy-k*r*.3, r*(1-k*k*.06), c, rnd)
			body.DrawInside(light, 0, 0)
		}
		l.Draw(body, 0, 0)
	}
}

// billow paints an oval with a scalloped edge.
func (l *Layer) billow(cx, cy, r float64, c Color, rnd *Rand) {
	l.Oval(cx, cy, r*1.15, r*.88, c)
	for t := 0.0; t < 2*math.Pi; {
		bump := rnd.Float(2.5, 3+r*.28)
		l.Oval(cx+math.Cos(t)*(r*1.2-bump*.5), cy+math.Sin(t)*(r*.92-bump*.5), bump*1.15, bump, c)
		t += bump * 1.5 / r
	}
}

// Stratus paints a streak of cloud about w wide, centred on x, y and lit from below.
func (l *Layer) Stratus(x, y, w float64, body, lit Color, seed int) {
	type oval struct{ cx, cy, rx, ry float64 }
	rnd, cloud := NewRand(seed), l.Blank()
	var ovals []oval
	for k := 0.0; k < 3; k++ {
		ovals = append(ovals, oval{x + rnd.Float(-.25, .25)*w, y + k*3, w * (.46 - k*.13), 2.2})
	}
	for range int(w / 6) {
		u := rnd.Float(-1, 1)
		ovals = append(ovals, oval{x + u*w*.36, y - rnd.Float(0, w/15)*(1-math.Abs(u)), rnd.Float(7, 16), rnd.Float(2.5, 5)})
	}
	for _, o := range ovals {
		cloud.Oval(o.cx, o.cy, o.rx, o.ry, lit)
	}
	shade := func(lift float64, c Color) {
		for _, o := range ovals {
			for p := range InOval(o.cx+lift*2, o.cy-lift, o.rx, o.ry) {
				cloud.Shade(p.X, p.Y, c)
			}
		}
	}
	shade(2, Mix(body, lit, .45))
	shade(5, body)
	l.Draw(cloud, 0, 0)
}

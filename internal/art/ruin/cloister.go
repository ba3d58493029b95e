package ruin

import "threeroads/internal/art/paint"

// PaintCloister paints the abbey's heights at sunrise, above a sea of cloud.
func PaintCloister(p *paint.Page) {
	p.Add("cloister_sky", morningSky(p))
	p.Add("cloister_clouds", duskClouds(p).With(relit("BC5fz8")))
	p.Add("cloister_ridge", farRidge(p).With(relit("AB45Uf")))
	p.Add("cloister_crags", crags(p).With(relit("123455f")))
	p.Add("cloister_sea_far", cloudSea(p, 720, 206, []paint.Color{paint.Mix('4', 'C', .3), paint.Mix('5', 'C', .25), paint.Mix('6', 'C', .15), paint.Mix('7', 'U', .4)}))
	p.Add("cloister_sea_near", cloudSea(p, 880, 250, []paint.Color{paint.Mix('3', 'B', .4), paint.Mix('4', 'B', .3), paint.Mix('5', 'B', .25), paint.Mix('6', 'T', .25)}))

	morning := tones{dark: '2', body: paint.Mix('3', 'B', .25), lit: '4', top: '6', left: 'f', mist: '5'}
	p.Add("cloister_walk", cloister(p, morning))
	p.Add("cloister_watchtower", watchtower(p, morning))
	p.Add("cloister_nave", nave(p, morning))
	p.Add("cloister_great_arch", greatArch(p, morning))
	p.Add("cloister_minster", minster(p, morning))
}

func morningSky(p *paint.Page) *paint.Layer {
	sky := p.Layer(screenW, 200)
	sky.Fill('f')
	sky.Gradient(0, 176, append(paint.BlendRamp("ABC"), paint.Mix('C', '6', .5), paint.Mix('6', 'D', .3), paint.Mix('6', 'U', .5), 'U', 'f'))
	stars(sky, 16, 36, 'E')
	sky.Glow(110, 102, 130, 90, 'o', .3, 8)
	sky.Oval(110, 102, 21.5, 21.5, paint.Alpha('z', .4))
	sky.Oval(110, 102, 17.5, 17.5, '8')
	return sky
}

// cloudSea is a bank of cloud that fills the valleys from the row named by level down.
func cloudSea(p *paint.Page, width, level int, ramp []paint.Color) *paint.Layer {
	const tallest = 56
	strip, rnd := p.Strip(width, screenH), paint.NewRand(level)
	for x := 0; x < width; x += 80 {
		heap := rnd.Int(8, 24)
		strip.Cumulus(x, screenH, paint.Puffs(0, screenH-level+heap, rnd.Int(16, 24), 3, 30, screenH-level+heap/2, rnd.Int(13, 19), 3,
			-28, screenH-level, 20, 3, 10, screenH-level-10, 26, 2, 48, screenH-level-14, 24, 2), ramp, x)
	}
	floor := strip.Blank()
	floor.Rect(0, level+10, width, screenH, ramp[1])
	floor.Draw(strip, 0, 0)
	floor.Fade(level, level+30, ramp[1], 1)
	return rowsFrom(floor, level-tallest)
}

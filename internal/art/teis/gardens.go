package teis

import "threeroads/internal/art/paint"

// paintGardens makes the town's greenery: trees, hydrangeas, camellias and the granary's terrace.
func paintGardens(p *paint.Page) {
	plant := func(name, ramp string, bloom []paint.Color, lobes ...int) {
		l := p.Layer(64, 64)
		l.Foliage(paint.Lobes(lobes...), paint.Ramp(ramp), bloom, 7)
		p.Add(name, l.Trim())
	}
	plant("teis_tree", "kllm", nil, 28, 20, 15, 36, 36, 12, 22, 38, 11)
	plant("teis_camellia", "klmn", paint.Ramp("sT"), 30, 30, 14)
	plant("teis_hydrangea", "klmn", paint.Ramp("CD"), 30, 30, 8)
	plant("teis_hydrangeas", "klmn", paint.Ramp("CD"), 24, 30, 8, 36, 32, 6)

	terrace := p.Layer(144, 32)
	terrace.Rect(0, 4, terrace.W, 12, 'm')
	terrace.Tiles("turf_", "01", 0, 0, terrace.W, 6, paint.Swap("upn", "nnm"))
	terrace.Rect(32, 7, 66, 3, 'l')
	terrace.Tiles("granite_", "012", 0, 16, terrace.W, 16)
	terrace.Rect(0, 27, terrace.W, 5, paint.Alpha('l', .35))
	terrace.Tiles("turf_", "01", 0, 10, terrace.W, 10, paint.Swap("upnmP", "nnmlg"))
	for _, at := range [][2]int{{8, 16}, {103, 17}, {109, 22}, {114, 16}} {
		terrace.Sprite("ivy", at[0], at[1])
	}
	p.Add("teis_terrace", terrace)
	p.Add("teis_terrace_wet", reflection(p, terrace))
}

package ruin

import "threeroads/internal/art/paint"

// PaintKeep paints the ramparts as the storm burns out, under a red moon.
func PaintKeep(p *paint.Page) {
	p.Add("keep_sky", stormSky(p).With(relit("0aqrsttUU")))
	p.Add("keep_thunderheads", thunderheads(p).With(relit("PPqrsTU")))
	p.Add("keep_scud", scud(p).With(relit("01PqstUz")))
	p.Add("keep_peaks", peaks(p).With(relit("1PQStUz")))
	p.Add("keep_citadel", citadel(p).With(relit("01PqStyz")))
	p.Add("keep_woods", woods(p, 680, 236, paint.Mix('P', '1', .6), 'P'))

	embers := tones{dark: paint.Mix('0', 'P', .5), body: paint.Mix('P', '1', .3), lit: 'Q', top: 'r', left: 's', mist: 'q'}
	p.Add("keep_gatehouse", keep(p, embers).With(paint.Swap("AB", "qr")))
	p.Add("keep_breach", breach(p, embers))
}

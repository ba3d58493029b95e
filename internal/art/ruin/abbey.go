package ruin

import "threeroads/internal/art/paint"

// PaintAbbey paints the abbey at dusk.
func PaintAbbey(p *paint.Page) {
	masonry{name: "abbey", stone: paint.Swap("", ""), gloom: paint.Mix('P', '1', .5), haze: paint.Mix('P', 'Q', .75), rim: 'S', column: "PQRS"}.paint(p)

	p.Add("abbey_sky", duskSky(p))
	p.Add("abbey_clouds", duskClouds(p))
	p.AddFrames("abbey_bats", 4, func(i int) *paint.Layer { return bats(p, i) })
	p.Add("abbey_ridge", farRidge(p))
	p.Add("abbey_crags", crags(p))
	p.Add("abbey_woods_far", woods(p, 760, 210, paint.Mix('Q', 'R', .55), 'S'))
	p.Add("abbey_woods_near", woods(p, 920, 244, 'Q', 'P'))
	p.Add("abbey_brambles", brambles(p))

	dusk := tones{dark: 'P', body: 'Q', lit: 'R', top: 'S', left: 'T', mist: 'R'}
	p.Add("abbey_cloister", cloister(p, dusk))
	p.Add("abbey_west_front", westFront(p, dusk))
	p.Add("abbey_watchtower", watchtower(p, dusk))
	p.Add("abbey_nave", nave(p, dusk))
	p.Add("abbey_great_arch", greatArch(p, dusk))
	p.Add("abbey_chapel", chapel(p, dusk))
	p.Add("abbey_minster", minster(p, dusk))

	p.AddFrames("dead_tree", 3, func(i int) *paint.Layer { return deadTree(p, i) })
	p.Add("yew", yew(p))
	p.AddFrames("abbey_bush", 4, func(i int) *paint.Layer { return bush(p, i) })
	p.Add("rubble", rubble(p, "Pghij"))
	p.Add("stained_window", stainedWindow(p))
	p.Add("exit_porch", porch(p))
	p.Add("exit_light", doorLight(p))
	p.Add("abbey_statue", statue(p, "Pghij"))
	p.Add("abbey_arcade", arcade(p, dusk))
	p.Add("broken_arch", brokenArch(p))
	p.Add("great_wheel", greatWheel(p))
	p.Add("signpost", signpost(p))
}

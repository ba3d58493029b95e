package teis

import "threeroads/internal/art/paint"

// churchSquare has the church in the middle, its gable lit by the bells or not.
func churchSquare(p *paint.Page, dawn, bells bool) tale {
	t := newTale(p, dawn)
	t.Stand("teis_bay", 420, taleStreet)
	t.Stand("teis_ridge", 0, taleStreet)
	t.spiritTower(76, 166)
	t.scenery("teis_tree", 20, 150, 150, 140, 160, 162, 322, 162, 470, 162)
	t.street(placed{"teis_house_stone", 0}, placed{"teis_house_long", 96}, placed{"teis_church", 240}, placed{"teis_house_blue", 360}, placed{"teis_house_long", 440})
	t.scenery("teis_cypress", 156, 168, 324, 168)
	if bells {
		for x := 220; x <= 260; x += 20 {
			t.Glow(float64(x), 56, 20, 20, 'y', .3, 4)
		}
	}
	return t
}

func wetTown(p *paint.Page) tale {
	t := churchSquare(p, false, true)
	t.lamp(130, 186)
	t.lamp(350, 186)
	t.scenery("teis_puddle_1", 70, 192, 280, 196)
	t.person("neighbour_down", 376, 188)
	t.person("cat_down", 106, 168)
	return t
}

// hillFoot is the stair that leads down from the tower.
func hillFoot(p *paint.Page, dawn bool) tale {
	t := newTale(p, dawn)
	t.Stand("teis_ridge", 240, taleStreet)
	t.spiritTower(350, 164)
	t.Stand("teis_rooftops", 120, 140)
	t.scenery("teis_tree", 318, 120, 384, 124, 312, 160, 388, 162)
	t.scenery("teis_stair", 350, taleStreet)
	t.street(placed{"teis_house_ochre", 30}, placed{"teis_house_stone", 102}, placed{"teis_house_tall", 166},
		placed{"teis_house_long", 244}, placed{"teis_house_green", 440})
	return t
}

func procession(p *paint.Page) tale {
	t := hillFoot(p, false)
	t.Fill(paint.Alpha('A', .35))
	t.person("cat_side", 30, 184)
	return t
}

// theft is the square as the bells leave it.
func theft(p *paint.Page) tale {
	t := churchSquare(p, false, false)
	t.Fill(paint.Alpha('A', .35))
	t.person("priest_down", 240, 176)
	return t
}

func volunteer(p *paint.Page) tale {
	t := newTale(p, false)
	t.Stand("teis_ridge", 240, 150)
	t.Stand("teis_rooftops", 100, 130)
	t.Stand("teis_rooftops", 380, 134)
	t.street(placed{"teis_house_rose", 34}, placed{"teis_house_gallery", 110}, placed{"teis_town_hall", 240},
		placed{"teis_house_ochre", 362}, placed{"teis_store", 438})
	t.lamp(48, 184)
	t.lamp(432, 184)
	t.Glow(240, 184, 34, 16, 'y', .35, 5)
	return t
}

func homecoming(p *paint.Page) tale {
	t := churchSquare(p, false, false)
	t.lamp(48, 184)
	t.lamp(432, 184)
	t.Glow(240, 56, 44, 26, 'y', .3, 5)
	t.Glow(240, 184, 34, 16, 'y', .35, 5)
	t.person("priest_down", 262, 168)
	return t
}

func peal(p *paint.Page) tale {
	t := churchSquare(p, true, true)
	t.Stand("bunting_0", 86, 140)
	t.Stand("bunting_1", 240, 124)
	t.person("priest_down", 262, 168)
	return t
}

func retreat(p *paint.Page) tale {
	t := hillFoot(p, true)
	t.scenery("tower_headstone", 400, 184, 430, 190)
	t.Stand("flower_tub", 458, 186)
	return t
}

func fullBus(p *paint.Page) tale {
	t := newTale(p, true)
	t.Glow(330, 108, 90, 70, 'y', .35, 6)
	t.Oval(330, 106, 15, 15, '8')
	t.Stand("teis_bay", 280, taleStreet)
	t.street(placed{"teis_house_gallery", 36}, placed{"teis_house_white", 110})
	t.Tiles("streets_railing", "", 144, taleStreet-14, 336, tile, t.light)
	t.Tiles("teis_road", "", 0, 176, taleWidth, 24, t.light)
	t.scenery("teis_palm_tree", 440, 168)
	t.scenery("teis_shelter", 290, 168)
	t.scenery("teis_stop", 248, 173)
	t.person("neighbour_side", 228, 174, paint.Flip)
	return t
}

// sunrise is behind the credits, and fills the screen: all Teis at the railing, looking at the sun.
func sunrise(p *paint.Page) tale {
	const horizon, rail = 226, 240
	t := tale{p.Layer(taleWidth, screenHeight), p, paint.Tint(paint.RGB(214, 176, 190))}
	t.Fill('U')
	t.Gradient(0, horizon-30, paint.BlendRamp("1APQRSTU"))
	t.Sprite("teis_clouds_far", 0, 100, paint.Recolor(func(c paint.Color) paint.Color { return paint.Mix(c, 'T', .5) }))
	t.Glow(420, horizon-46, 90, 70, 'y', .35, 6)
	t.Oval(420, horizon-46, 15, 15, '8')
	t.Stand("teis_bay", 0, rail+4)
	t.Stand("teis_bay", 370, rail+4)
	t.Tiles("paving_", "00112", 0, rail, taleWidth, screenHeight-rail, t.light)
	t.Tiles("streets_railing", "", 0, rail-14, taleWidth, tile, t.light)
	t.scenery("teis_palm_tree", 14, 252)
	for i, name := range []string{"sailor", "fishwife", "old_man", "cook", "mayor", "cat", "priest", "witch", "piper", "neighbour"} {
		t.person(name+"_up", 40+i*24+i/5*182, 252+i%2*4)
	}
	t.person("hero_up_0", 240, 254)
	return t
}

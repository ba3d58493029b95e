package teis

import (
	"math"

	"threeroads/internal/art/paint"
)

// churchSquare has the church in the middle, with its bells or without.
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
			t.Stand("gable_bell", x, 63)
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
	t.person("sweeper_side", 186, 184)
	t.person("cat_down", 106, 168)
	return t.rain()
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
	for n, at := range paint.Points(350, 96, 346, 122, 352, 148, 340, 176, 306, 188, 270, 190, 234, 188, 198, 190, 162, 188, 126, 190, 90, 188) {
		t.ghost(n, int(at.X), int(at.Y), paint.Flip)
		t.Stand("candles_0", int(at.X)-11, int(at.Y)-8)
	}
	t.person("cat_side", 36, 190)
	return t.rain()
}

// theft shows each bell on its way: to the tower, the abbey and the coast.
func theft(p *paint.Page) tale {
	t := churchSquare(p, false, false)
	t.Fill(paint.Alpha('A', .35))
	for n, to := range paint.Points(124, 62, 60, 158, 404, 74) {
		for i := 0.0; i < 1; i += .07 { // its wake, from the gable
			t.Glow(240+(to.X-240)*i, 56+(to.Y-56)*i*i-18*math.Sin(i*math.Pi), 2+4*i, 2+4*i, 'D', .6*i+.1, 3)
		}
		x, y := int(to.X), int(to.Y)
		t.Glow(to.X, to.Y+12, 28, 28, 'y', .3, 5)
		t.Stand("home_bell", x, y+24)
		if x < taleWidth/2 {
			t.ghost(n+1, x, y+2, paint.Flip)
		} else {
			t.ghost(n+1, x, y+2)
		}
	}
	t.person("priest_down", 240, 176)
	t.Stand("mark_question", 240, 147)
	return t.rain()
}

// crowd stands the townsfolk to each side of the hero, looking at him.
func (t tale) crowd() {
	for i, name := range []string{"mayor", "fishwife", "sailor", "cook", "sweeper", "piper", "gardener", "witch", "old_man", "shopkeeper"} {
		away, y := 44+i/2*28, 190-i/2%2*10
		if i%2 == 0 {
			t.person(name+"_side", 240-away, y)
		} else {
			t.person(name+"_side", 240+away, y, paint.Flip)
		}
	}
	t.Glow(240, 184, 34, 16, 'y', .35, 5)
	t.person("hero_down_0", 240, 188)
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
	t.crowd()
	t.Stand("mark_alert", 240, 162)
	return t.rain()
}

func peal(p *paint.Page) tale {
	t := churchSquare(p, true, true)
	for ring := 1.0; ring <= 4; ring++ { // the sound, going out to each side
		for angle := -.45; angle < .45; angle += .004 {
			sin, cos := math.Sincos(angle)
			for _, side := range []float64{-1, 1} {
				t.Dot(240+int(side*cos*(34+ring*15)), 52+int(sin*(34+ring*15)), paint.Mix('8', 'U', ring/6))
			}
		}
	}
	t.Stand("bunting_0", 86, 140)
	t.Stand("bunting_1", 240, 124)
	t.Stand("gull_0", 372, 40)
	t.Stand("gull_1", 410, 56)
	t.person("priest_down", 262, 168)
	t.crowd()
	return t
}

func retreat(p *paint.Page) tale {
	t := hillFoot(p, true)
	t.ghost(1, 350, 150, paint.Faded(.9))
	t.Stand("mark_question", 364, 128)
	for n := range 7 { // the further back in the queue, the sooner they give up
		t.ghost(n, 322-38*n, 186-n*n*2/3, paint.Faded(1-.12*float64(n)))
		t.Stand("sparkle", 334-38*n, 150-n*n)
	}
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
	t.Stand("mark_alert", 228, 143)
	t.Rect(62, 193, 98, 5, paint.Alpha('1', .5))
	t.Stand("bus", 110, 197)
	for i := range 5 {
		t.Rect(164+i%2*8, 160+i*7, 26-i*2, 1, paint.Alpha('8', .7))
		t.Stand("teis_smoke_5", 170+i*13, 197-i%2*3, paint.Faded(.7-.12*float64(i)))
	}
	return t
}

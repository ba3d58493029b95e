package teis

import (
	"fmt"
	"math"

	"threeroads/internal/art/paint"
)

// taleFigures makes what moves in the story's pictures. resources/story/tales.toml stages it.
func taleFigures(p *paint.Page) {
	add := func(name string, frames, w, h int, draw func(t tale, frame int)) {
		p.AddFrames("tale_"+name, frames, func(frame int) *paint.Layer {
			t := tale{Layer: p.Layer(w, h), page: p}
			draw(t, frame)
			return t.Layer
		})
	}
	for _, color := range []string{"grey", "blue", "red"} {
		add("mourner_"+color, 6, 44, 40, func(t tale, frame int) {
			t.ghost(color, frame)
			t.Stand(fmt.Sprint("candles_", frame%3), 33, 30)
		})
		add("thief_"+color, 6, 44, 62, func(t tale, frame int) {
			t.aura(22, 44, 'y')
			t.Stand("home_bell", 22, 60)
			t.ghost(color, frame)
		})
	}
	add("ringing", 6, 26, 16, func(t tale, frame int) {
		bell, swing := p.Sprite("gable_bell"), math.Sin(float64(frame)*math.Pi/3)/4
		for y := range bell.H {
			t.Draw(bell.Crop(0, y, bell.W, 1), (t.W-bell.W)/2+paint.Round(swing*float64(y)), y)
		}
	})
	add("sound", 5, 230, 100, soundWaves)
	add("crowd", 1, 340, 52, func(t tale, _ int) { t.crowd(-1) })
	add("cheer", 2, 340, 52, tale.crowd)
	add("coach", 3, 180, 48, speedingBus)
	add("gull", 2, 22, 16, func(t tale, frame int) { t.Sprite(fmt.Sprint("gull_", frame), 0, 0) })
	add("sweeper", 2, 26, 30, func(t tale, frame int) { t.person("sweeper_side", 13, 28-frame) })
	for name, source := range map[string]string{"alert": "mark_alert", "question": "mark_question", "bell": "gable_bell", "bunting": "bunting_0"} {
		p.Add("tale_"+name, p.Sprite(source))
	}
}

func (t tale) aura(x, y float64, c paint.Color) {
	for radius := 9.0; radius < 20; radius += 3 {
		t.Oval(x, y, radius, radius, paint.Alpha(c, .06))
	}
}

func (t tale) ghost(color string, frame int) {
	t.aura(22, 21, 'D')
	t.Stand(fmt.Sprint("spectre_", color, "_float_", frame), 22, 38)
}

// soundWaves go out to each side.
func soundWaves(t tale, frame int) {
	const first, gap, count = 40, 15, 5
	for wave := range count {
		radius := float64(first + wave*gap + frame*gap/count)
		for angle := -.45; angle < .45; angle += .004 {
			sin, cos := math.Sincos(angle)
			for _, side := range []float64{-1, 1} {
				t.Dot(t.W/2+int(side*cos*radius), t.H/2+int(sin*radius), paint.Mix('8', 'U', (radius-first)/(gap*count)))
			}
		}
	}
}

// crowd stands the townsfolk to each side of the hero, looking at him. Every other one, counting from jumping, is in the air.
func (t tale) crowd(jumping int) {
	middle, front := t.W/2, t.H-2
	for i, name := range []string{"mayor", "fishwife", "sailor", "cook", "sweeper", "piper", "gardener", "witch", "old_man", "shopkeeper"} {
		away, y, lift := 44+i/2*28, front-i/2%2*10, 0
		if (i+i/2)%2 == jumping {
			lift = -3
		}
		if i%2 == 0 {
			t.person(name+"_side", middle-away, y, paint.Shift(0, lift))
		} else {
			t.person(name+"_side", middle+away, y, paint.Flip, paint.Shift(0, lift))
		}
	}
	t.person("hero_down_0", middle, front-2)
}

func speedingBus(t tale, frame int) {
	t.Rect(2, 43, 98, 5, paint.Alpha('1', .5))
	t.Stand("bus", 50, 47-frame%2)
	for i := range 5 {
		t.Rect(104+(i+frame)%3*5, 10+i*7, 26-i*2, 1, paint.Alpha('8', .7))
		t.Stand("teis_smoke_5", 106+i*13+frame*4, 47-(i+frame)%2*3, paint.Faded(.7-.12*float64(i)))
	}
}

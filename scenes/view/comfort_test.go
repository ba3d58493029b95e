package view_test

import (
	"image"
	"testing"

	"threeroads/components"
	"threeroads/internal/clock"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/light"
	"threeroads/internal/lang"
	"threeroads/internal/level/leveltest"
	"threeroads/resources"
	"threeroads/scenes/view"
)

// onHero is a pixel of the hero of a hall.
var onHero = image.Pt(15*16+8, 9*16-6)

// mostInASecond is the most times that some brightnesses, one a tick, begin to rise within any second.
func mostInASecond(brightness []int) (most int) {
	var rises []int
	rising := false
	for tick := 1; tick < len(brightness); tick++ {
		change := brightness[tick] - brightness[tick-1]
		if change > 0 && !rising {
			rises = append(rises, tick)
			for rises[0] <= tick-clock.TicksPerSecond {
				rises = rises[1:]
			}
			most = max(most, len(rises))
		}
		rising = change > 0 || change == 0 && rising
	}
	return most
}

// watchHero gives the hero's brightness over two seconds in which he is hit at an interval, and then safe for a spell.
func (th theatre) watchHero(t *testing.T, interval, spell int) (brightness []int) {
	v := th.open(hall(t, 32, true))
	for tick := range 2 * clock.TicksPerSecond {
		v.Game.Step(command.Set{})
		if hero := v.Game.Player(0).Entity; tick%interval == 1 {
			components.Hurt.Publish(v.ECS(), components.Moment{Entity: hero})
			components.Invulnerable.Add(v.ECS(), hero, components.InvulnerableData{Ticks: spell})
		}
		v.Tick()
		brightness = append(brightness, int(th.shoot(v, 1).Pixel(onHero.X, onHero.Y).G))
	}
	return brightness
}

func TestNoRainOfBlowsFlashesMoreThanThreeTimesASecond(t *testing.T) {
	th := newTheatre(t, map[string]string{"settings/test": fixedCamera})
	for interval, spell := range map[int]int{2: 1, 11: 1, 61: 60, 91: 90} {
		if most := mostInASecond(th.watchHero(t, interval, spell)); most < 2 || most > 3 {
			t.Errorf("hit every %d ticks, the hero flashes %d times in a second", interval, most)
		}
	}
	th.stage.SetComfort(view.Comfort{})
	if most := mostInASecond(th.watchHero(t, 7, 60)); most != 0 {
		t.Errorf("with flashes off, the hero flashes %d times in a second", most)
	}
}

func TestNoLampFlickersMoreThanThreeTimesASecond(t *testing.T) {
	lamp := light.Lamp{Color: gfx.White(), Flicker: 1}
	for phase := range 20 {
		var brightness []int
		for tick := range 30 * clock.TicksPerSecond {
			brightness = append(brightness, int(lamp.Shine(image.Point{}, float64(tick), phase).Color.A))
		}
		if most := mostInASecond(brightness); most > 3 {
			t.Errorf("in phase %d it peaks %d times in a second", phase, most)
		}
	}
}

func TestShakeAndLightningCanBeTurnedOff(t *testing.T) {
	th := newTheatre(t, map[string]string{
		"settings/test":  fixedCamera + "strip = [{ sprite = 'crate', flash = true }]",
		"effects/common": `effect = [{ state = "walk", shake = 8 }]`,
	})
	focus := map[float64]image.Point{}
	for _, share := range []float64{0, 1} {
		th.stage.SetComfort(view.Comfort{Shake: share, Flashes: share})
		v := th.open(hall(t, 32, true))
		play(v, command.Right, 2)
		if lit := th.shoot(v, 1).Drawn().Min.Y == 0; lit != (share > 0) {
			t.Errorf("at %v, the lightning shows: %v", share, lit)
		}
		focus[share] = v.Focus().Sub(v.Feet(v.Game.Player(0).Entity))
	}
	if focus[0] != (image.Point{}) || focus[1] == focus[0] {
		t.Errorf("the picture is moved by %v", focus)
	}
}

func TestAnOutlineGoesRoundThePlayerAndWhatBlocksTheWay(t *testing.T) {
	th := newTheatre(t, map[string]string{"settings/test": fixedCamera})
	v := th.open(hall(t, 32, true, leveltest.At("pot", 20, 8)))
	plain := th.shoot(v, 1)
	th.stage.SetComfort(view.Comfort{Outlines: true})
	outlined, left := th.shoot(v, 1), plain.Drawn().Min.X
	if outlined.Pixel(left-1, onHero.Y) != gfx.White() || outlined.Pixel(onHero.X, onHero.Y) != plain.Pixel(onHero.X, onHero.Y) {
		t.Error("the hero has no outline, or it covers him")
	}
	if edge := outlined.Pixel(20*16, onHero.Y); edge != gfx.White() || plain.Pixel(20*16, onHero.Y) == edge {
		t.Errorf("the edge of the pot's cell is %v", edge)
	}
}

func TestACaptionShowsOnlyIfAskedForGrowsAndPasses(t *testing.T) {
	th := newTheatre(t, map[string]string{"effects/common": `effect = [{ state = "walk", sound = "step", caption = "alarm" }]`})
	th.stage.Words = gfxtest.Must(lang.Load(resources.Text))(t)
	v := th.open(hall(t, 32, true))
	captioned := func(comfort view.Comfort) image.Rectangle {
		th.stage.SetComfort(view.Comfort{LargeText: comfort.LargeText})
		without := th.Shoot(v.DrawHUD)
		th.stage.SetComfort(comfort)
		return th.Shoot(v.DrawHUD).Differences(without)
	}
	play(v, command.Right, 2)
	small, large := captioned(view.Comfort{Captions: true}), captioned(view.Comfort{Captions: true, LargeText: true})
	if small.Empty() || large.Dx() < small.Dx()*4/3 || !captioned(view.Comfort{LargeText: true}).Empty() {
		t.Errorf("it covers %v, and %v when large", small, large)
	}
	if play(v, command.Right, 2*clock.TicksPerSecond); !captioned(view.Comfort{Captions: true}).Empty() {
		t.Error("it stayed")
	}
}

package view_test

import (
	"image"
	"strings"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
)

// fixedCamera never moves from the map's top left, under a black sky.
const fixedCamera = "sky = '#000000'\ncamera = { anchor = [9999, 9999] }\n"

func TestAWalkerIsDrawnBetweenItsLastTwoPlaces(t *testing.T) {
	th := newTheatre(t, map[string]string{"settings/test": fixedCamera})
	v := th.open(hall(t, 32, true))
	play(v, command.Right, 10)
	before := th.shoot(v, 1).Drawn()
	play(v, command.Right, 1)
	start, end := th.shoot(v, 0).Drawn(), th.shoot(v, 1).Drawn()
	if before.Empty() || start != before || end.Min.X <= start.Min.X {
		t.Errorf("a tick ended at %v, and the next ran from %v to %v", before, start, end)
	}
}

func TestAHitFlashesSoundsAndRumblesAndARestartForgetsIt(t *testing.T) {
	th := newTheatre(t, map[string]string{
		"settings/test":  fixedCamera,
		"effects/common": `effect = [{ on = "hurt", sound = "hit", rumble = 0.5, particles = ["puff"], offset = [0, -60] }]`,
	})
	game, start := hall(t, 32, true, leveltest.At("pot", 17, 8)), new(sim.Snapshot)
	game.Save(start)
	v := th.open(game)
	calm, pot := th.shoot(v, 1), image.Pt(17*16+8, 9*16-6)
	play(v, command.Right, 8)
	var cues []view.Cue
	for tick := 0; tick < 20 && len(cues) == 0; tick++ {
		cues = play(v, command.Attack, 1)
	}
	if len(cues) != 1 || cues[0].Sound != "hit" || cues[0].Volume != 1 || cues[0].Pan <= 0 || cues[0].Rumble != 0.5 || cues[0].Player != 0 {
		t.Fatalf("the cues are %+v", cues)
	}
	hit := th.shoot(v, 1)
	if hit.Pixel(pot.X, pot.Y) != gfx.White() || hit.Drawn().Min.Y > pot.Y-50 {
		t.Errorf("the pot is %v, and the picture with its particles covers %v", hit.Pixel(pot.X, pot.Y), hit.Drawn())
	}
	game.Restore(start)
	v.Reset(game)
	if left := th.shoot(v, 1).Differences(calm); !left.Empty() || len(v.Cues()) > 0 {
		t.Errorf("after a restart %v differs, and the cues are %+v", left, v.Cues())
	}
}

func TestAStateSoundsOnEntryAndThenAtItsInterval(t *testing.T) {
	th := newTheatre(t, map[string]string{"effects/common": `effect = [{ state = "walk", every = 10, sound = "step" }]`})
	v := th.open(hall(t, 32, true))
	if still, walking := play(v, 0, 25), play(v, command.Right, 25); len(still) != 0 || len(walking) != 3 {
		t.Errorf("%d steps standing and %d walking, want 0 and 3", len(still), len(walking))
	}
}

func TestWhatHappensFarOffTheScreenIsNotHeard(t *testing.T) {
	th := newTheatre(t, map[string]string{
		"settings/test": fixedCamera, "effects/common": `effect = [{ state = "walk", sound = "step" }]`,
	})
	for x, heard := range map[int]int{530: 1, 700: 0} {
		v := th.open(hall(t, 64, true))
		carry(v, image.Pt(x, 100))
		if cues := play(v, command.Down, 3); len(cues) != heard || heard > 0 && cues[0].Volume > 0.7 {
			t.Errorf("at x=%d the cues are %+v", x, cues)
		}
	}
}

func TestAStripScrollsAtItsRate(t *testing.T) {
	th := newTheatre(t, map[string]string{
		"settings/test": "sky = '#000000'\n" + `strip = [{ sprite = "crate", at = [300, 20], rate = [0.25, 0], period = 5000 }]`,
		"actors/common": "",
	})
	v := th.open(hall(t, 128, true))
	carry(v, image.Pt(240+400, 100))
	if got := th.shoot(v, 1).Drawn().Min; got != image.Pt(200, 20) {
		t.Errorf("with the camera 400 along, the strip is at %v", got)
	}
}

func TestDayFadesIntoNightAsTheCameraTravels(t *testing.T) {
	th := newTheatre(t, map[string]string{
		"settings/test": `stage = [{ setting = "day", length = 600, fade = 200 }, { setting = "night", length = 600 }]`,
		"settings/day":  `sky = "#c8c8c8"`, "settings/night": `sky = "#000064"`,
	})
	v := th.open(hall(t, 128, true))
	for x, want := range map[int]uint32{100: 0xc8c8c8, 500: 0x646496, 700: 0x000064, 1300: 0xc8c8c8} {
		carry(v, image.Pt(240+x, 100))
		if got := th.shoot(v, 1).Pixel(0, 0); !gfxtest.Near(got, gfx.RGB(want)) {
			t.Errorf("at %d the sky is %v, want %06x", x, got, want)
		}
	}
}

func TestAHugeMapLooksTheSameAsASmallOneWhereverTheCameraGoes(t *testing.T) {
	th := newTheatre(t, nil)
	small, huge := th.open(hall(t, 128, false)), th.open(hall(t, 512, false))
	for _, at := range []image.Point{{300, 200}, {1500, 1400}, {1640, 1500}, {700, 1700}} {
		carry(small, at)
		carry(huge, at)
		if wrong := th.shoot(huge, 1).Differences(th.shoot(small, 1)); !wrong.Empty() {
			t.Errorf("at %v they differ in %v", at, wrong)
		}
	}
}

func TestAMissingNameIsReportedOnOpening(t *testing.T) {
	for file, text := range map[string]string{
		"settings/test":   `strip = [{ sprite = "nonesuch" }]`,
		"actors/common":   `pot.states.dead.animation = "nonesuch"`,
		"actors/dungeon":  `pot.states.nonesuch = {}`,
		"effects/dungeon": `effect = [{ on = "died", particles = ["nonesuch"] }]`,
	} {
		t.Run(file, func(t *testing.T) {
			_, err := newTheatre(t, map[string]string{file: text}).stage.Open(hall(t, 32, true), view.Basic{})
			if err == nil || !strings.Contains(err.Error(), `"nonesuch"`) {
				t.Errorf("got %v", err)
			}
		})
	}
}

// BenchmarkAHugeMap compares a frame of a 1024x1024 map with one of a 32x32 map.
func BenchmarkAHugeMap(b *testing.B) {
	th := newTheatre(b, nil)
	frame := func(side int) func() {
		v := th.open(hall(b, side, false))
		carry(v, image.Pt(side*8, side*8))
		return func() {
			v.Draw(1)
			th.Flush()
			th.Window.Present()
		}
	}
	baseline.Ratio(b, frame(1024), frame(32))
}

package look_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"threeroads/internal/look"
)

// library takes pairs of a path under looks, without its extension, and that file's text.
func library(pairs ...string) look.Library {
	files := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		files["looks/"+pair[0]+".toml"] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return look.Library{Files: files}
}

func TestAMistakeIsReportedWithItsFileAndCause(t *testing.T) {
	for _, c := range []struct{ file, text, cause string }{
		{"settings/a", `skye = "#000000"`, `"skye"`},
		{"settings/a", `sky = "blue"`, `"blue"`},
		{"settings/a", `include = ["a"]`, "includes itself"},
		{"settings/a", `strip = [{}, { layer = "middle" }]`, `strip 2: layer "middle"`},
		{"settings/a", `strip = [{ period = -1 }]`, "negative"},
		{"settings/a", `stage = [{ length = 5, fade = 6 }]`, "stage 1"},
		{"actors/common", `hero.ticks = -1`, "negative"},
		{"actors/common", `hero.states.walk.overlays = [{ facing = "left" }]`, `facing "left"`},
		{"effects/common", `effect = [{ on = "sneezed" }]`, `"sneezed"`},
		{"effects/common", `effect = [{ sound = "hit" }]`, "either on or state"},
		{"effects/common", `effect = [{ on = "hurt", every = 3 }]`, "goes with state"},
		{"particles/a", `dust.life = [9, 3]`, "life"},
		{"particles/a", `dust = { life = [1, 1], count = 99999 }`, "count"},
	} {
		l := library(c.file, c.text)
		var err error
		switch folder, _, _ := strings.Cut(c.file, "/"); folder {
		case "settings":
			_, err = l.Setting("a")
		case "actors":
			_, err = l.Actors("dungeon")
		case "effects":
			_, err = l.Effects("dungeon")
		case "particles":
			_, err = l.Particles()
		}
		if err == nil || !strings.Contains(err.Error(), c.file) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s gave %v", c.text, err)
		}
	}
}

func TestIncludedStripsFollowASettingsOwn(t *testing.T) {
	s, err := library("settings/day", `include = ["land"]`+"\n"+`strip = [{ sprite = "sun" }]`, "settings/land", `strip = [{ sprite = "hill" }]`).Setting("day")
	if err != nil || len(s.Strips) != 2 || s.Strips[0].Sprite != "sun" || s.Strips[1].Sprite != "hill" {
		t.Errorf("got %+v, %v", s.Strips, err)
	}
}

func TestTheMostParticularEffectWins(t *testing.T) {
	effects, err := library(
		"effects/common", `effect = [{ on = "hurt", sound = "hit" }, { on = "died", sound = "poof" }]`,
		"effects/dungeon", `effect = [{ on = "hurt", kinds = ["hero"], sound = "ouch" }, { on = "died", sound = "wail" }]`,
		"effects/runner", `effect = [{ on = "hurt", sound = "crash" }]`,
	).Effects("dungeon")
	if err != nil {
		t.Fatal(err)
	}
	for trigger, want := range map[look.Trigger]string{{On: "hurt", Kind: "hero"}: "ouch", {On: "hurt", Kind: "rat"}: "hit", {On: "died", Kind: "rat"}: "wail"} {
		if got := effects.For(trigger); len(got) != 1 || got[0].Sound != want {
			t.Errorf("%+v gave %+v, want %s", trigger, got, want)
		}
	}
}

func TestAnAnimationIsFoundByKindStateAndFacing(t *testing.T) {
	exists := func(name string) bool {
		return slices.Contains([]string{"rat", "rat_run_side", "rat_run_up", "rat_dead", "skull"}, name)
	}
	actor := look.Actor{States: map[string]look.State{"gone": {Animation: "skull"}, "odd": {Animation: "typo"}, "dead": {Up: "bone"}}}
	for _, c := range []struct {
		state  string
		facing look.Facing
		want   string
	}{
		{"run", look.Up, "rat_run_up"}, {"run", look.Down, "rat_run_side"}, {"dead", look.Side, "rat_dead"}, {"dead", look.Up, "bone"},
		{"idle", look.Up, "rat"}, {"gone", look.Down, "skull"}, {"odd", look.Side, "typo"},
	} {
		if got := actor.AnimationFor("rat", c.state, c.facing, exists); got != c.want {
			t.Errorf("%s facing %s is %s, want %s", c.state, c.facing, got, c.want)
		}
	}
}

func TestStagesFadeIntoEachOtherAndComeRound(t *testing.T) {
	cycle := look.Cycle{{Length: 600, Fade: 100}, {Length: 400}}
	for x, want := range map[int][3]float64{-9: {0, 0, 0}, 500: {0, 0, 0.5}, 550: {0, 0.5, 0.55}, 600: {1, 0, 0.6}, 999: {1, 0, 0.999}, 5250: {0, 0, 0.25}} {
		if stage, fade, progress := cycle.At(x); [3]float64{float64(stage), fade, progress} != want {
			t.Errorf("at %d: %v %v %v, want %v", x, stage, fade, progress, want)
		}
	}
}

func TestWeatherGathersAndClearsWithinItsSpan(t *testing.T) {
	rain := look.Weather{Count: 100, Span: [2]int{2000, 6000}, Period: 10000}
	for x, want := range map[int]int{0: 0, 2500: 50, 4000: 100, 5900: 10, 7000: 0, 14000: 100} {
		if got := rain.CountAt(x); got != want {
			t.Errorf("at %d there are %d drops, want %d", x, got, want)
		}
	}
}

package runner

import (
	"math"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/look"
	"threeroads/resources"
)

const (
	metre = 32
	lap   = 3 * 700 * metre
)

func setting(t *testing.T, name string) look.Setting {
	t.Helper()
	s, err := look.Library{Files: resources.Looks}.Setting(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestDayAndNightTakeTurnsEveryThousandMetresAndTheDialAgrees(t *testing.T) {
	stages := setting(t, "coast").Stages
	for metres := 50; metres < 6000; metres += 100 {
		if metres%1000 > 900 {
			continue // twilight
		}
		night := metres/1000%2 == 1
		stage, _, cycle := stages.At(metres * metre)
		if name := stages[stage].Setting; (name == "coast_night") != night {
			t.Errorf("at %d m the setting is %s", metres, name)
		}
		if needle := darkness(cycle); (needle > .5) != night {
			t.Errorf("at %d m the needle is at %.2f", metres, needle)
		}
	}
}

func TestEveryLightLiesExactlyOverItsScenery(t *testing.T) {
	strips, lights := setting(t, "coast_night").Strips, 0
	for _, light := range strips {
		name, ok := strings.CutSuffix(light.Sprite, "_lights")
		if !ok {
			continue
		}
		lights++
		want := light
		want.Sprite, want.Depth, want.Add = name, look.Land, false
		if !slices.Contains(strips, want) {
			t.Errorf("%s at %v has no %s under it", light.Sprite, light.At, name)
		}
	}
	if lights == 0 {
		t.Error("nothing shines at night")
	}
}

func TestTheSceneryAtEveryDepthComesRoundTogether(t *testing.T) {
	for _, name := range []string{"coast_offshore", "coast_shore", "coast_track"} {
		for _, strip := range setting(t, name).Strips {
			if want := int(math.Round(lap * strip.Rate[0])); strip.Period != want && strip.Sprite != "planter" {
				t.Errorf("%s comes round every %d pixels, want %d", strip.Sprite, strip.Period, want)
			}
		}
	}
}

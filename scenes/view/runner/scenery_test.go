package runner

import (
	"math"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/resources"
	"threeroads/scenes/view"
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

func TestTheSceneryAndWeatherFollowTheStatsFilesStretchAndDay(t *testing.T) {
	game := gfxtest.Must(sim.New(sim.Setup{Level: gfxtest.Must(level.Shipped(level.Runner, ""))(t)}))(t)
	plan := &game.Player(0).Stats.Course
	plan.Stretch, plan.Day = 140, 250
	lengths, coast, day := new(extras).Lengths(&view.Frame{Game: game}), setting(t, "coast"), setting(t, "coast_day")
	coast.Stages.Fit(lengths.Cycle)
	day.Fit(coast.Lap, lengths.Lap)
	for metres, want := range map[int]string{200: "coast_day", 260: "coast_night", 510: "coast_day"} {
		if stage, _, _ := coast.Stages.At(metres * metre); coast.Stages[stage].Setting != want {
			t.Errorf("at %d m the setting is %s", metres, coast.Stages[stage].Setting)
		}
	}
	for _, sprite := range []string{"coast_pier", "coast_quay"} {
		strip := day.Strips[slices.IndexFunc(day.Strips, func(s look.Strip) bool { return s.Sprite == sprite })]
		if from, every := float64(strip.At[0])/strip.Rate[0]/metre, float64(strip.Period)/strip.Rate[0]/metre; math.Abs(from-140) > 4 || math.Abs(every-420) > 0.1 {
			t.Errorf("%s comes at %.0f m, and every %.0f m", sprite, from, every)
		}
	}
	rain := day.Weather[slices.IndexFunc(day.Weather, func(w look.Weather) bool { return w.Particles == "squall" })]
	if rain.CountAt(70*metre) != 0 || rain.CountAt(165*metre) == 0 || rain.CountAt((420+165)*metre) == 0 {
		t.Error("it does not rain on the docks alone")
	}
}

func TestTheRulesKnowHowFarAheadTheScreenShows(t *testing.T) {
	anchor, plan := setting(t, "coast").Camera.Anchor, gfxtest.Must(stats.Shipped("runner"))(t).Find("dino").Course
	if anchor[0] != 64 || plan.View.Num().Round() != gfx.Width-64 {
		t.Errorf("the dinosaur stands at %v, and the rules see %d ahead", anchor, plan.View.Num().Round())
	}
}

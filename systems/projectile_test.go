package systems_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// gallery has a shooter at the right end of a row, who has just fired leftwards.
func gallery(t *testing.T, row string, speed fixed.Num) simtest.Run {
	run := simtest.Start(t, level.Dungeon, []string{row}, leveltest.At("start", 1, 0), leveltest.At("spectre_grey", len(row)-1, 0))
	shot := run.World.Stats.Find("spectre_shot")
	shot.Speed = stats.Speed(speed)
	run.Find("spectre_grey").Fire(shot.ID, fixed.V(-1, 0))
	return run
}

func TestAShotHitsOnceAndEndsAtAnySpeed(t *testing.T) {
	for _, speed := range []int{2, 17, 90, 1000} {
		run := gallery(t, "......~~....", fixed.Int(speed))
		run.UntilEvent(0, components.Burst)
		if health := run.Hero().Health(); health.Now != health.Most-1 || len(run.All("spectre_shot")) != 0 {
			t.Errorf("at %d pixels a tick: health %+v", speed, health)
		}
	}
}

func TestAWallStopsAShotAtAnySpeed(t *testing.T) {
	for _, speed := range []int{2, 1000} {
		run := gallery(t, "...#........", fixed.Int(speed))
		burst := run.UntilEvent(0, components.Burst)
		if health := run.Hero().Health(); health.Now != health.Most || burst.At.X < 4*systems.Tile {
			t.Errorf("at %d pixels a tick: health %+v, burst at %v", speed, health, burst.At)
		}
	}
}

func TestAShotDiesOfAge(t *testing.T) {
	run := gallery(t, strings.Repeat(".", 40), fixed.One)
	lifetime := run.Find("spectre_shot").Stats.Lifetime.Ticks()
	if run.UntilEvent(0, components.Expired); run.Result().Ticks != lifetime || len(run.All("spectre_shot")) != 0 {
		t.Errorf("it lasted %d ticks, want %d", run.Result().Ticks, lifetime)
	}
}

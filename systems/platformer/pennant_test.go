package platformer_test

import (
	"slices"
	"testing"

	"threeroads/internal/fsm"
)

func TestAPennantFliesWithAGustHangsInTheLullAndStirsBeforeTheNext(t *testing.T) {
	run, _ := yard(t, 5, at("pennant", 8, 10), with(area("wind", 10, 1, 10, 10), "facing", "left", "blow", "1", "lull", "2"))
	pennant := run.Find("pennant")
	var states []fsm.Name
	for range 4*second - 10 {
		run.Hold(0, 1)
		states = append(states, pennant.State())
	}
	if warning := slices.Index(states[2*second:], "flying") - slices.Index(states[2*second:], "stirring"); warning < second/2 {
		t.Errorf("it stirs for %d ticks", warning)
	}
	if states = slices.Compact(states); !slices.Equal(states, []fsm.Name{"flying", "limp", "stirring", "flying"}) || pennant.Facing().X >= 0 {
		t.Errorf("it is %v, and points %v", states, *pennant.Facing())
	}
}

func TestAPennantHangsInAnUpdraughtAndAwayFromTheWind(t *testing.T) {
	run, _ := yard(t, 5, at("pennant", 8, 10), with(area("wind", 7, 1, 3, 10), "facing", "up"), with(area("wind", 13, 1, 10, 10), "facing", "left"))
	if run.Hold(0, second); run.Find("pennant").State() != "limp" {
		t.Errorf("it is %s", run.Find("pennant").State())
	}
}

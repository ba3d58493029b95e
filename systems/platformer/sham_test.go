package platformer_test

import (
	"testing"

	"threeroads/systems/platformer"
)

func TestAShamWallStopsNothingAndIsRevealedForGoodByWalkingIn(t *testing.T) {
	run, knight := yard(t, 5, with(area("sham_wall", 7, 8, 3, 3), "stone", "abbey"))
	wall := run.All("sham_wall")[0]
	if run.Hold(0, second); wall.State() == platformer.Revealed {
		t.Fatal("it was revealed from outside")
	}
	if run.Hold(right, second); wall.State() != platformer.Revealed || knight.Box().Min.X < wall.Box().Max.X {
		t.Errorf("it is %s, and he has come to %v", wall.State(), *knight.Position())
	}
}

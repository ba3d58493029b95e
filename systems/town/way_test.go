package town_test

import (
	"testing"

	"threeroads/systems/town"
)

func TestTheArrowLeadsFromEveryMapToWhatTheStoryIsWaitingFor(t *testing.T) {
	const mostDoors = 4
	for want, flags := range map[string][]string{
		"mayor": nil, "old_man": {"briefed"}, "bus_pass": {"briefed", "old_man_moved"}, "bus": {"pass"}, "priest": {"pass", "bells_3"},
	} {
		sought := map[string]string{} // the next map from each, or the class that is sought on it
		for _, id := range []string{"harbour", "market", "upper-town", "tavern", "shop", "church", "cottage"} {
			a, found := town.Sought(inTeis(t, id, flags...).World)
			if !found {
				t.Fatalf("with %q nothing is sought in %s", flags, id)
			}
			if sought[id] = town.Beyond(a); sought[id] == "" {
				sought[id] = a.Stats.Name
			}
		}
		for from, next := range sought {
			for doors := 0; doors < mostDoors && next != want; doors++ {
				next = sought[next]
			}
			if next != want {
				t.Errorf("from %s the arrow never reaches the %s: %v", from, want, sought)
			}
		}
	}
}

func TestNothingIsSoughtOnceTheStoryIsOver(t *testing.T) {
	if a, found := town.Sought(inTeis(t, "harbour", "pass", "bells_3", "rung").World); found {
		t.Errorf("the arrow points at the %s", a.Stats.Name)
	}
}

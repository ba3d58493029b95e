package town_test

import (
	"testing"

	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/town"
)

func TestTheArrowLeadsFromEveryMapToWhatTheStoryIsWaitingFor(t *testing.T) {
	const mostDoors = 4
	for want, flags := range map[string][]string{
		"mayor": nil, "old_man": {"briefed"}, "bus_pass": {"briefed", "old_man_moved"}, "bus": {"pass"}, "priest": {"pass", "bells_1", "bells_2", "bells_3"},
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

func TestTwoPlayersAreLedTheSameWay(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: inTeis(t, "harbour").Setup.Level, Players: 2})
	if a, found := town.Sought(run.World); !found || town.Beyond(a) != "market" || town.Beyond(run.Player(1)) != "" {
		t.Error("the arrow does not lead to the market")
	}
}

func TestNothingIsSoughtOnceTheStoryIsOver(t *testing.T) {
	if a, found := town.Sought(inTeis(t, "harbour", "pass", "bells_1", "bells_2", "bells_3", "rung").World); found {
		t.Errorf("the arrow points at the %s", a.Stats.Name)
	}
}

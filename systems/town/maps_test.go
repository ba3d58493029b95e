package town_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/ecs"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
)

func TestEveryDoorwayLeadsThereAndBackWithWhatTheHeroHas(t *testing.T) {
	v := inTeis(t, "harbour", "gate_open", "old_man_moved", "pass")
	v.World.Run().Coins = 1000
	for _, id := range []string{"tavern", "harbour", "market", "shop", "market", "upper-town", "church", "upper-town", "cottage", "upper-town", "market", "harbour"} {
		from := v.World.Level.ID
		v.by.Enter(id)
		v.Hold(0, simtest.Second)
		door := v.by.Find("doorway", "to", from)
		if v.World.Level.ID != id || !door.Box().Grown(door.Stats.Size.Vec()).Contains(v.Hero().Centre()) || !v.has("pass") || v.Result().Coins < 1000 {
			t.Fatalf("from %s to %s: in %s at %v, with %q", from, id, v.World.Level.ID, *v.Hero().Position(), v.flags())
		}
	}
}

func TestAnObjectComesAndGoesWithItsFlags(t *testing.T) {
	v := inYard(t, nil, leveltest.At("bus_pass", 5, 5), with(leveltest.At("cat", 9, 2), "when", "pass"), with(leveltest.At("sailor", 9, 8), "when", "!pass"))
	if len(v.All("cat")) != 0 || len(v.All("sailor")) != 1 {
		t.Error("the wrong one is there at first")
	}
	if v.by.Take("bus_pass"); len(v.All("cat")) != 1 || len(v.All("sailor")) != 0 {
		t.Error("the wrong one is there afterwards")
	}
}

func TestEachBellChangesWhatIsInTheDistricts(t *testing.T) {
	var flags, before []string
	for _, more := range [][]string{nil, {"bell_runner", "bells_1"}, {"bell_dungeon", "bells_2"}, {"bell_platformer", "bells_3"}} {
		flags = append(flags, more...)
		var there []string
		for _, id := range []string{"harbour", "market", "upper-town"} {
			for a := range inTeis(t, id, flags...).World.Actors(ecs.NewQuery(components.Kind).Without(components.Talker)) {
				there = append(there, id+a.Stats.Name)
			}
		}
		if slices.Sort(there); slices.Equal(there, before) {
			t.Errorf("%q changes nothing", more)
		}
		before = there
	}
}

func TestAnyWalkReplaysWithItsFlagsAndPurse(t *testing.T) {
	for seed, id := range []string{"harbour", "shop", "tavern", "market"} {
		game := simtest.New(t, sim.Setup{Level: inTeis(t, id).Setup.Level, Players: 2, Flags: []string{"bells_1", "old_man_moved"}, Purse: 300}).Game
		recorder, mash := replay.NewRecorder(game), simtest.Mash(uint64(seed))
		for range 60 * simtest.Second {
			recorder.Step(mash())
		}
		if err := recorder.Replay().Verify(); err != nil || game.Result().Coins < 0 || game.Result().Outcome == components.Lost {
			t.Errorf("%s: %v, with %+v", id, err, game.Result())
		}
	}
}

func TestASteadyTickInTownAllocatesNothing(t *testing.T) {
	v := inTeis(t, "market")
	if n := alloctest.Count(5, func() { v.Hold(0, 2*simtest.Second) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

package sim_test

import (
	"strings"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/script"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// trial measures something about a short run in a room 30 cells by 24, which an upgrade should raise.
type trial struct {
	ware    string
	world   level.World
	objects []level.Object
	measure func(simtest.Run) int
}

// height is the highest that the hero gets, in pixels, under a button pattern.
func height(r simtest.Run, ticks int, held func(tick int) command.Command) (most int) {
	floor := r.Hero().Position().Y
	for tick := range ticks {
		r.Hold(held(tick), 1)
		most = max(most, (floor - r.Hero().Position().Y).Round())
	}
	return most
}

func hopping(tick int) command.Command {
	if tick%16 < 14 {
		return command.Jump
	}
	return 0
}

func trials() []trial {
	coins := func(r simtest.Run) int { r.Hold(0, 2); return r.Result().Coins }
	hearts := func(r simtest.Run) int { return r.Hero().Health().Now }
	return []trial{
		{"queimada", level.Dungeon, []level.Object{leveltest.At("spectre_grey", 10, 22)}, func(r simtest.Run) int {
			r.Hold(command.Attack, 1)
			r.Hold(0, simtest.Second)
			return r.Find("spectre_grey").Health().Most - r.Find("spectre_grey").Health().Now
		}},
		{"pot_lid", level.Dungeon, nil, func(r simtest.Run) int {
			r.Hold(command.Special, 2)
			return r.UntilState(0, r.Hero(), systems.Idle)
		}},
		{"slippers", level.Dungeon, []level.Object{simtest.Facing("left", leveltest.At("spectre_grey", 6, 22))}, func(r simtest.Run) int {
			return r.UntilState(0, r.Find("spectre_grey"), systems.Chase)
		}},
		{"umbrella", level.Platformer, nil, func(r simtest.Run) int {
			r.Hold(0, 2)
			r.Hold(command.Jump, 2)
			return r.Until(command.Jump, "he lands", r.Hero().Grounded)
		}},
		{"limpets", level.Platformer, nil, func(r simtest.Run) int {
			r.Hold(command.Left, 30)
			return height(r, 4*simtest.Second, func(tick int) command.Command { return command.Left | hopping(tick) })
		}},
		{"fertiliser", level.Runner, nil, func(r simtest.Run) int { r.Hold(0, 2); return height(r, 45, hopping) }},
		{"empanada", level.Dungeon, nil, hearts},
		{"empanada", level.Platformer, nil, hearts},
		{"piggy_bank", level.Dungeon, []level.Object{leveltest.At("coin", 2, 22)}, coins},
		{"piggy_bank", level.Platformer, []level.Object{leveltest.At("coin", 2, 22)}, coins},
		{"piggy_bank", level.Runner, []level.Object{{Class: "trail_coin", Feet: level.Point{X: 40, Y: 360}}}, coins},
	}
}

func TestEveryUpgradeTakesEffectInItsWorld(t *testing.T) {
	tried := map[string]bool{}
	for _, trial := range trials() {
		lvl := leveltest.New(t, trial.world, simtest.Room(30, 24), append(trial.objects, leveltest.At("start", 2, 22))...)
		without := trial.measure(simtest.New(t, sim.Setup{Level: lvl}))
		with := trial.measure(simtest.New(t, sim.Setup{Level: lvl, Loadout: []string{trial.ware}}))
		if tried[trial.ware] = true; with*100 < max(1, without)*120 {
			t.Errorf("%s in the %s: %d with it, and %d without", trial.ware, trial.world, with, without)
		}
	}
	for _, ware := range script.Shipped().Wares {
		if !ware.Outfit && !tried[ware.Name] {
			t.Errorf("%s has no trial", ware.Name)
		}
	}
}

func TestTheWholeShopCanBeUsedAtOnceAndLeavesTheSetupsStatsAlone(t *testing.T) {
	var all []string
	for _, ware := range script.Shipped().Wares {
		all = append(all, ware.Name)
	}
	for _, world := range level.AllWorlds() {
		lvl, err := level.Shipped(world, "")
		if err != nil {
			t.Fatal(err)
		}
		r, mash := simtest.New(t, sim.Setup{Level: lvl, Loadout: all}), simtest.Mash(1)
		for range 20 * simtest.Second {
			r.Step(mash())
		}
		if coins := r.Setup.Stats.Find("coin").Gives.Coins; coins != 1 {
			t.Errorf("%s: a coin of the setup gives %d", world, coins)
		}
	}
}

func TestASetupThatTheStoryCouldNotGiveIsRefused(t *testing.T) {
	lvl := leveltest.New(t, level.Town, simtest.Room(5, 5), leveltest.At("start", 2, 2))
	for want, setup := range map[string]sim.Setup{
		"jetpack": {Level: lvl, Loadout: []string{"jetpack"}}, "sunny": {Level: lvl, Flags: []string{"sunny"}}, "purse": {Level: lvl, Purse: -1},
		"kept": {Level: lvl, Kept: sim.Kept{Hearts: -1}},
	} {
		if _, err := sim.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a word of %s", err, want)
		}
	}
}

func TestAFloorResumedFromACheckpointKeepsItsPotionsAndHasItsKeysToFindAgain(t *testing.T) {
	lvl := leveltest.New(t, level.Dungeon, simtest.Room(12, 5), leveltest.At("start", 1, 2), leveltest.At("potion", 3, 2), leveltest.At("key", 4, 2))
	first := simtest.New(t, sim.Setup{Level: lvl})
	start := *first.Hero().Position()
	first.Hold(command.Right, simtest.Second)
	at := first.Checkpoint()
	second := simtest.New(t, sim.Setup{Level: lvl, From: &at})
	if second.Kept().Potions != 1 || *second.Hero().Position() != start || len(first.All("key")) != 0 || len(second.All("key")) != 1 {
		t.Errorf("from %+v it has %+v, at %v", at, second.Kept(), second.Hero().Position())
	}
}

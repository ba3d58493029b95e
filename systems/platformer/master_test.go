package platformer_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/solve"
)

func belfry(t *testing.T, seed uint64) sim.Setup {
	return sim.Setup{Seed: seed, Level: leveltest.New(t, level.Platformer, simtest.Room(28, 12),
		at("start", 4, 10), area("arena", 1, 1, 26, 10), at("master", 18, 10), at("bell", 4, 10))}
}

func TestEachOfTheMastersThreePhasesAddsAnAttack(t *testing.T) {
	run := simtest.New(t, belfry(t, 1))
	boss := run.Find("master").Entity
	run.Hero().Shelter(600 * second)
	for _, phase := range []struct {
		health  int
		kind    string
		attacks []fsm.Name
	}{
		{65, "master", []fsm.Name{"strike"}},
		{64, "master2", []fsm.Name{"charge", "strike"}},
		{34, "master3", []fsm.Name{"charge", "slam", "strike"}},
	} {
		run.World.Actor(boss).Health().Now = phase.health
		var attacks []fsm.Name
		for range 20 * second {
			run.Hold(0, 1)
			if state := run.World.Actor(boss).State(); state == "strike" || state == "charge" || state == "slam" {
				attacks = append(attacks, state)
			}
		}
		slices.Sort(attacks)
		if kind := run.World.Actor(boss).Stats.Name; kind != phase.kind || !slices.Equal(slices.Compact(attacks), phase.attacks) {
			t.Errorf("at %d health he is %s, with %v", phase.health, kind, slices.Compact(attacks))
		}
	}
	if run.Over() {
		t.Error("the bell was won with the boss alive")
	}
}

func TestTheMastersChargeAndShockwaveHurtUnlessTheyAreDodged(t *testing.T) {
	for _, name := range []fsm.Name{"charge", "slam"} {
		for _, dodge := range []command.Command{0, jump, dash} {
			run := simtest.New(t, belfry(t, 1))
			knight, boss := run.Hero(), run.Find("master").Become(run.World.Stats.Find("master3").ID)
			knight.Shelter(600 * second)
			run.UntilState(0, boss, name)
			components.Invulnerable.Remove(run.World.ECS, knight.Entity)
			threat, near := boss, 5*tile
			if name == "slam" {
				waves := run.All("shockwave")
				threat, near = waves[(1+boss.Facing().X.Sign())/2], 3*tile
			}
			run.Until(0, "it is near", func() bool { return (threat.Position().X - knight.Position().X).Abs() < near })
			if run.Hold(dodge, second*2/3); (lost(knight) > 0) != (dodge == 0) {
				t.Errorf("meeting a %s with %d, he lost %d", name, dodge, lost(knight))
			}
		}
	}
}

func TestABotThatOnlyAdvancesAndAttacksLosesToTheMaster(t *testing.T) {
	for _, period := range []int{2, 5, 8, 12, 20} {
		for _, keepOff := range []int{0, 20, 36} {
			run := simtest.New(t, belfry(t, uint64(period)))
			boss, tick := run.Find("master"), 0
			for ; !run.Over() && !boss.Dead() && tick < 120*second; tick++ {
				var held command.Command
				if gap := boss.Position().X - run.Hero().Position().X; gap.Abs().Round() > keepOff || gap.Sign() != run.Hero().Facing().X.Sign() {
					held = [...]command.Command{left, 0, right}[gap.Sign()+1]
				}
				if tick%period == 0 {
					held |= attack
				}
				run.Hold(held, 1)
			}
			if run.Result().Outcome != components.Lost || lost(boss) == 0 {
				t.Errorf("attacking every %d ticks from %d pixels, it is %s with the boss at %+v", period, keepOff, run.Result().Outcome, *boss.Health())
			}
		}
	}
}

func TestAKnightWhoDodgesBeatsTheMasterAndRingsTheBell(t *testing.T) {
	proof, err := solve.Solve(t.Context(), belfry(t, 1), solve.Options{})
	if err != nil || proof.Result.Outcome != "won" || proof.Result.Score < 4000 {
		t.Fatalf("%v: %+v", err, proof)
	}
}

func TestAPlungeBouncesOffTheMastersCrownAndHurtsOnlyWhileHeIsWinded(t *testing.T) {
	for state, hurts := range map[fsm.Name]bool{"windup": false, "crouch": false, "winded": true} {
		run := simtest.New(t, belfry(t, 1))
		knight, boss := run.Hero(), run.Find("master").Become(run.World.Stats.Find("master3").ID)
		knight.Shelter(600 * second)
		run.UntilState(0, boss, state)
		knight.Teleport(boss.Position().Sub(fixed.V(0, 72)))
		run.Hold(0, 2)
		run.Until(command.Down|attack, "he bounces", func() bool { return len(components.Bounced.Read(run.World.ECS)) > 0 })
		if (lost(boss) > 0) != hurts {
			t.Errorf("in his %s he lost %d", state, lost(boss))
		}
	}
}

func TestABlowRingsOffTheMasterWhileHeRoars(t *testing.T) {
	run := simtest.New(t, belfry(t, 1))
	boss := run.Find("master")
	run.UntilState(0, boss, "roar")
	run.Hero().Teleport(boss.Position().Sub(fixed.V(30, 0)))
	if run.UntilEvent(attack, components.Blocked); boss.State() != "roar" || lost(boss) > 0 {
		t.Errorf("in his %s he lost %d", boss.State(), lost(boss))
	}
}

func TestTheBellIsGuardedUntilTheMasterFalls(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: leveltest.New(t, level.Platformer, simtest.Room(28, 12),
		at("start", 4, 10), area("arena", 1, 1, 26, 10), at("master", 18, 10), at("bell", 24, 10))})
	bell, boss := run.Find("bell"), run.Find("master").Become(run.World.Stats.Find("master3").ID)
	run.UntilState(0, boss, "chase")
	if bell.State() != "guarded" {
		t.Errorf("in the fight it is %s", bell.State())
	}
	boss.Health().Now = 1
	run.Hero().Teleport(boss.Position().Sub(fixed.V(30, 0)))
	if run.UntilState(attack, bell, "idle"); !boss.Dead() {
		t.Error("it is free while he lives")
	}
}

package runner_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/systems/runner"
)

func TestAShieldSavesTheRunnerFromOneGroupAndEarnsNoBonus(t *testing.T) {
	run := underway(t)
	put(run, "shield", 20, 0)
	for i := range 3 {
		put(run, "cactus_tall", 100+20*i, 0)
	}
	if broke := count(run, 0, second, components.ShieldBroke); broke != 1 || run.Over() || run.Result().Coins != 0 {
		t.Fatalf("it broke %d times: %+v", broke, run.Result())
	}
	put(run, "cactus_tall", 100, 0)
	if run.Hold(0, second); !run.Over() {
		t.Error("it saved the runner twice")
	}
}

func TestPowersRunOut(t *testing.T) {
	for kind, seconds := range map[string]int{"shield": 20, "magnet": 15} {
		run := underway(t)
		put(run, kind, 20, 0)
		run.UntilEvent(0, components.PickedUp)
		if ticks := run.Until(0, "it ends", func() bool { return happened(run, components.PowerEnded) }); ticks != seconds*second {
			t.Errorf("the %s lasted %d ticks", kind, ticks)
		}
		if left := runner.Of(run.Hero()); left.Shield+left.Magnet != 0 {
			t.Errorf("after the %s: %+v", kind, left)
		}
	}
}

func TestAMagnetDrawsInCoinsWithinItsReachAtAnySpeed(t *testing.T) {
	for _, ticks := range []int{0, tenMinutes} {
		for held, want := range map[string]int{"magnet": 1, "shield": 0} {
			run := underway(t)
			course(run).Ticks += ticks
			put(run, held, 20, 0)
			put(run, "trail_coin", 300, 80)
			put(run, "trail_coin", 300, 160)
			if run.Hold(0, 2*second); run.Result().Coins != want {
				t.Errorf("%d coins with a %s after %d ticks", run.Result().Coins, held, ticks)
			}
		}
	}
}

func TestAMagnetBringsCoinsOfItsOwnAndChangesNoObstacle(t *testing.T) {
	var coins [2]int
	var met [2][]group
	for i, magnet := range []int{0, 15 * second} {
		run := endless(t, 1)
		runner.Of(run.Hero()).Magnet = magnet
		met[i] = survey(t, run, 20*second)
		coins[i] = run.Result().Coins
	}
	if coins[1] < coins[0]+15 || !slices.EqualFunc(met[0], met[1], func(a, b group) bool { return a.box == b.box }) {
		t.Errorf("without one and with one: %v coins, and %v", coins, met)
	}
}

func TestThePowerUpsTakeTurnsAndCanBeJumpedForSafely(t *testing.T) {
	run, taken := endless(t, 2), map[string]int{}
	run.Hold(command.Jump, 1)
	for range tenMinutes / 2 {
		held := answer(run.Hero())
		for _, power := range append(run.All("shield"), run.All("magnet")...) {
			if way := power.Position().X - run.Hero().Position().X; way > 0 && way < 12*course(run).Speed+fixed.Int(8) {
				held = command.Jump
			}
		}
		if run.Hold(held, 1); runner.Of(run.Hero()).Struck {
			t.Fatalf("struck on tick %d", course(run).Ticks)
		}
		for _, moment := range components.PickedUp.Read(run.World.ECS) {
			taken[run.World.Stats.Row(moment.Kind).Name]++
		}
	}
	if lead := taken["shield"] - taken["magnet"]; taken["magnet"] < 3 || lead < 0 || lead > 1 {
		t.Errorf("took %v", taken)
	}
}

func TestOnlyALateEscapeIsANearMissAndItPaysOnce(t *testing.T) {
	for _, c := range []struct {
		kind   string
		height int
		held   command.Command
	}{{"cactus_tall", 0, command.Jump}, {"gull", 19, command.Down}} {
		for late, coins := range []int{0, 5} {
			run := underway(t)
			put(run, c.kind, 200, c.height)
			run.Hold(0, 1)
			from := runner.Of(run.Hero()).Ahead.Best()
			if late == 1 {
				from = runner.Of(run.Hero()).Ahead.Latest - course(run).Speed
			}
			run.Until(0, "it is time", func() bool { return run.Hero().Position().X >= from })
			if misses := count(run, c.held, second, components.NearMiss); misses != late || run.Result().Coins != coins || run.Over() {
				t.Errorf("%s, late %d: %d near misses, %+v", c.kind, late, misses, run.Result())
			}
		}
	}
}

func TestPassingAHurdleSaysHow(t *testing.T) {
	for height, want := range map[int][2]bool{6: {true, false}, 19: {false, true}, 42: {false, false}} {
		run := underway(t)
		put(run, "gull", 200, height)
		for !happened(run, components.Dodged) && !run.Over() {
			run.Hold(answer(run.Hero()), 1)
		}
		if got := [2]bool{happened(run, components.Vaulted), happened(run, components.Ducked)}; got != want || run.Over() {
			t.Errorf("a gull at %d: vaulted and ducked are %v", height, got)
		}
	}
}

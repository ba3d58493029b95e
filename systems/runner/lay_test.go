package runner_test

import (
	"maps"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/systems/runner"
)

func TestNothingComesIntoViewInTheFirstThreeSeconds(t *testing.T) {
	for seed := range uint64(20) {
		run := endless(t, seed)
		run.Hold(command.Jump, 3*second)
		if first := groupAfter(run, 0); first.kinds == nil || first.box.Min.X < run.Hero().Position().X+fixed.Int(416) {
			t.Errorf("seed %d: the first obstacle is %+v", seed, first)
		}
		if run.Until(0, "it crashes", run.Over); run.Result().Outcome != components.Lost {
			t.Errorf("seed %d: %+v", seed, run.Result())
		}
	}
}

func sortOf(g group) string {
	if g.kinds[0] == "cactus_pear" {
		return "cactus_barrel" // both are small cacti
	}
	return g.kinds[0]
}

func TestWhatIsLaidInTenMinutes(t *testing.T) {
	run := endless(t, 5)
	groups := survey(t, run, tenMinutes)

	t.Run("no kind comes more than twice running", func(t *testing.T) {
		for i := 2; i < len(groups); i++ {
			if sort := sortOf(groups[i]); sort == sortOf(groups[i-1]) && sort == sortOf(groups[i-2]) {
				t.Fatalf("three of %s", sort)
			}
		}
	})
	t.Run("cacti stand in groups of up to three as speed allows", func(t *testing.T) {
		firstAt := map[string][4]int{}
		for _, g := range slices.Backward(groups) {
			speeds := firstAt[sortOf(g)]
			speeds[len(g.kinds)] = (g.speed * second).Round()
			firstAt[sortOf(g)] = speeds
		}
		if small, tall := firstAt["cactus_barrel"], firstAt["cactus_tall"]; small[2] == 0 || small[3] == 0 || tall[1] > 300 || tall[2] == 0 || tall[3] < 380 {
			t.Errorf("each size of group first came at %v", firstAt)
		}
	})
	t.Run("gulls fly at three heights", func(t *testing.T) {
		heights := map[int]bool{}
		for _, g := range groups {
			if g.kinds[0] == "gull" {
				heights[g.height] = true
			}
		}
		if got := slices.Sorted(maps.Keys(heights)); !slices.Equal(got, []int{6, 19, 42}) {
			t.Errorf("heights %v", got)
		}
	})
	t.Run("each stretch has obstacles of its own", func(t *testing.T) {
		seenIn := map[string]int{}
		for _, g := range groups {
			seenIn[g.kinds[0]] |= 1 << ((g.box.Min.X - course(run).Start.X).Floor() / 32 / 560 % 3)
		}
		for kind, want := range map[string]int{"crab": 1, "crate_stack": 2, "cargo_net": 2, "pine_log": 4, "cactus_tall": 7} {
			if seenIn[kind] != want {
				t.Errorf("%s came in stretches %03b, want %03b", kind, seenIn[kind], want)
			}
		}
	})
	t.Run("gaps are random and shrink but never under three quarters of a second", func(t *testing.T) {
		var gaps []int
		for i, g := range groups[1:] {
			gaps = append(gaps, g.ticks[0]-groups[i].ticks[1])
		}
		early, late := slices.Sorted(slices.Values(gaps[:40])), slices.Sorted(slices.Values(gaps[len(gaps)-40:]))
		if slices.Min(gaps) < 45 || late[20] > early[20]-15 || late[30]-late[10] < 5 {
			t.Errorf("the least is %d ticks; early gaps are %v, and late ones %v", slices.Min(gaps), early, late)
		}
	})
}

func TestASeedAlwaysLaysTheSameCourseAndAnotherSeedAnother(t *testing.T) {
	same := func(a, b group) bool { return a.box == b.box }
	first := survey(t, endless(t, 1), 30*second)
	if !slices.EqualFunc(first, survey(t, endless(t, 1), 30*second), same) || slices.EqualFunc(first, survey(t, endless(t, 2), 30*second), same) {
		t.Error("the course does not follow the seed")
	}
}

func TestAJumpOrADuckThatClearsTheObstacleCollectsItsWholeTrail(t *testing.T) {
	for _, from := range []int{0, tenMinutes, 10 * tenMinutes} {
		run := endless(t, 3)
		tuning(run).Powers.Magnet.Lasts = 0
		startAt(run, from)
		for range 60 * second {
			run.Hold(answer(run.Hero()), 1)
			for _, coin := range run.All("trail_coin") {
				if coin.Position().X < run.Hero().Position().X-fixed.Int(32) {
					t.Fatalf("tick %d: a coin was missed", course(run).Ticks)
				}
			}
			if run.Over() || runner.Of(run.Hero()).Struck {
				t.Fatalf("tick %d: struck", course(run).Ticks)
			}
		}
		if run.Result().Coins < 30 {
			t.Errorf("only %d coins in a minute", run.Result().Coins)
		}
	}
}

func TestEvenTheUnluckiestRunFindsCoinsAfterADrought(t *testing.T) {
	run := endless(t, 3)
	tuning(run).Trail.Share, tuning(run).Powers.Magnet.Lasts = 0, 0
	run.Hold(command.Jump, 1)
	bare, longest := 0, 0
	for range 60 * second {
		run.Hold(answer(run.Hero()), 1)
		if happened(run, components.Vaulted) || happened(run, components.Ducked) {
			bare++
		}
		for _, taken := range components.PickedUp.Read(run.World.ECS) {
			if run.World.Stats.Row(taken.Kind).Name == "trail_coin" {
				bare = 0
			}
		}
		longest = max(longest, bare)
	}
	if want := int(tuning(run).Trail.Drought); longest != want || run.Over() {
		t.Errorf("%d jumps and ducks running had no coins, want %d", longest, want)
	}
}

package runner_test

import (
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/solve"
	"threeroads/internal/stats"
)

func TestTheBellWinsAtItsDistanceAndTheRunnerStopsUnderIt(t *testing.T) {
	for _, metres := range []int{100, 1500} {
		run := simtest.New(t, sim.Setup{Level: track(t, bellAt(metres))})
		survey(t, run, (metres/5+5)*second)
		past := (run.Hero().Position().X - run.Find("bell").Position().X).Round()
		if result := run.Result(); result.Outcome != components.Won || result.Score != metres || past < 70 || past > 90 || run.Hero().State() != "home" {
			t.Errorf("%+v, and it stopped %d pixels past the bell", result, past)
		}
	}
}

func placed() []level.Object {
	return []level.Object{
		leveltest.At("cactus_tall", 30, 13), leveltest.At("cactus_pear", 31, 13), leveltest.At("gull", 50, 12), leveltest.At("crate_stack", 62, 13),
	}
}

func TestAHandmadeCourseHasOnlyWhatWasPlacedAndCanBeWon(t *testing.T) {
	setup := sim.Setup{Level: track(t, level.Properties{"handmade": "true"}, append(placed(), leveltest.At("bell", 400, 13))...)}
	run := simtest.New(t, setup)
	if run.Find("gull").Facing().X >= 0 {
		t.Error("the gull flies away from the runner")
	}
	run.Hold(command.Jump, 1)
	hurdles := 0
	for tick := 0; tick < 60*second && !run.Over(); tick++ {
		hurdles += count(run, answer(run.Hero()), 1, components.Dodged)
	}
	if hurdles != 3 || run.Result().Outcome != components.Won {
		t.Errorf("passed %d hurdles: %+v", hurdles, run.Result())
	}
	if proof, err := solve.Solve(t.Context(), setup, solve.Options{}); err != nil || proof.Result.Outcome != "won" {
		t.Errorf("the solver: %v", err)
	}
}

func TestWhatIsGeneratedFollowsWhatWasPlaced(t *testing.T) {
	groups := survey(t, simtest.New(t, sim.Setup{Level: track(t, nil, leveltest.At("crate_stack", 300, 13))}), 30*second)
	if len(groups) < 2 || groups[0].kinds[0] != "crate_stack" || groups[1].ticks[0]-groups[0].ticks[1] < 45 {
		t.Errorf("met %+v", groups)
	}
}

func TestRunningIntoAWallIsACrash(t *testing.T) {
	rows := append(slices.Repeat([]string{"...................#"}, 14), strings.Repeat("#", 20))
	run := simtest.Start(t, level.Runner, rows, leveltest.At("start", 4, 13))
	if run.Hold(command.Jump, 2*second); run.Result().Outcome != components.Lost {
		t.Errorf("%+v", run.Result())
	}
}

func TestNoShieldSavesARunnerFromAPit(t *testing.T) {
	rows := append(slices.Repeat([]string{strings.Repeat(".", 60)}, 14), strings.Repeat("#", 20)+strings.Repeat(".", 40))
	run := simtest.Start(t, level.Runner, rows, leveltest.At("start", 4, 13), leveltest.At("shield", 16, 13))
	if run.Hold(command.Jump, 3*second); run.Result().Outcome != components.Lost {
		t.Errorf("%+v", run.Result())
	}
}

func TestACourseThatCannotBeRunIsRefused(t *testing.T) {
	edited := func(from, to string) *stats.Table {
		table, err := stats.Shipped("runner")
		if err == nil {
			table.Files[1].Text = strings.Replace(table.Files[1].Text, from, to, 1)
			table, err = stats.Parse(table.Files...)
		}
		if err != nil {
			t.Fatal(err)
		}
		return table
	}
	for want, setup := range map[string]sim.Setup{
		"needs an end":            {Level: track(t, level.Properties{"handmade": "true"})},
		"not true or false":       {Level: track(t, level.Properties{"handmade": "maybe"})},
		"not a distance":          {Level: track(t, bellAt(-1))},
		"not ahead of the start":  {Level: track(t, nil, leveltest.At("bell", 1, 13))},
		"must be above zero":      {Level: track(t, nil), Stats: edited("day = 1000", "day = 0")},
		"less than its least_gap": {Level: track(t, nil), Stats: edited("least_gap = 0.75", "least_gap = 1.5")},
		`only on "moon"`:          {Level: track(t, nil), Stats: edited(`only = "beach"`, `only = "moon"`)},
		"needs kinds":             {Level: track(t, nil), Stats: edited(`kinds = ["crab"], `, "")},
	} {
		if _, err := sim.New(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

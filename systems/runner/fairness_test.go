package runner_test

import (
	"testing"

	"pgregory.net/rapid"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems/runner"
)

// startAt begins a run as if it had lasted some ticks already, with no power-ups.
func startAt(run simtest.Run, ticks int) {
	track := course(run)
	track.PowerDue, track.Handmade = 1<<40, true
	run.Hold(command.Jump, 1)
	track.Ticks += ticks
	run.Hold(0, 1)
	track.Laid, track.Handmade = track.Front+track.Speed*2*second, false
}

// window tries, in the real game, acting on each tick from now until the hurdle
// ahead is reached. It returns the first and last of the longest run of ticks
// that clear it, and the tick on which the hurdle is first on the screen.
func window(run simtest.Run) (first, last, seen int) {
	const screenAhead = 480 - 64 - 16 // the leader of two stands 16 pixels further right
	hurdle, seen := runner.Of(run.Hero()).Ahead, -1
	var before sim.Snapshot
	for tick, since := 0, 0; !run.Over() && runner.Of(run.Hero()).Ahead == hurdle; tick++ {
		if seen < 0 && hurdle.Box.Min.X < run.Hero().Position().X+fixed.Int(screenAhead) {
			seen = tick
		}
		run.Save(&before)
		if seen < 0 || !clears(run, buttonFor(hurdle.Answer)) {
			since = tick + 1
		} else if tick-since >= last-first {
			first, last = since, tick
		}
		run.Restore(&before)
		run.Hold(0, 1)
	}
	return first, last, seen
}

// clears holds a command until the hurdle ahead is passed or hit.
func clears(run simtest.Run, held command.Command) bool {
	for hurdle := runner.Of(run.Hero()).Ahead; !run.Over() && runner.Of(run.Hero()).Ahead == hurdle; {
		run.Hold(held, 1)
	}
	return !run.Over()
}

// Each hurdle is met as a runner would be who left the one before to its very
// first or last moment, so the bounds hold in sequence.
func TestForTenMinutesEveryObstacleIsSeenInTimeAndLeavesTimeToAct(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		difficulty := rapid.SampledFrom(stats.Difficulties()).Draw(r, "difficulty")
		run := simtest.New(t, sim.Setup{Level: track(t, nil), Seed: rapid.Uint64().Draw(r, "seed"), Difficulty: difficulty})
		startAt(run, rapid.IntRange(0, tenMinutes).Draw(r, "ticks"))
		tuning(run).Stretch = 20 // so that every stretch's obstacles are met at every speed
		var met sim.Snapshot
		for range 5 {
			run.Until(0, "a hurdle is laid", func() bool { return runner.Of(run.Hero()).Ahead.Kind != 0 })
			hurdle := runner.Of(run.Hero()).Ahead
			run.Save(&met)
			first, last, seen := window(run)
			if last-first+1 < 6 || last-seen < 18 {
				r.Fatalf("%s: seen on tick %d, and cleared from %d to %d", run.World.Stats.Row(hurdle.Kind).Name, seen, first, last)
			}
			run.Restore(&met)
			run.Hold(0, rapid.SampledFrom([]int{first, last}).Draw(r, "wait"))
			clears(run, buttonFor(hurdle.Answer))
		}
	})
}

func TestAtAnySpeedWhateverIsLaidCanBeClearedInSequence(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		run := endless(t, rapid.Uint64().Draw(r, "seed"))
		startAt(run, rapid.IntRange(0, 1000*tenMinutes).Draw(r, "ticks")) // a week, and 20,000 pixels a second
		cleared := 0
		for range 15 * second {
			run.Hold(answer(run.Hero()), 1)
			cleared += len(components.Dodged.Read(run.World.ECS))
		}
		if run.Over() || cleared < 5 {
			r.Fatalf("cleared %d at %d pixels a second: %+v", cleared, (course(run).Speed * second).Round(), run.Result())
		}
	})
}

func TestWhatAWeakerJumpCouldNotClearIsNotLaid(t *testing.T) {
	run := endless(t, 1)
	run.Hero().Stats.Jump.Most = run.Hero().Stats.Jump.Most / 3
	groups := survey(t, run, 120*second)
	for _, g := range groups {
		if g.kinds[0] == "cactus_tall" {
			t.Fatal("a tall cactus was laid")
		}
	}
	if len(groups) < 10 {
		t.Errorf("only %d obstacles were laid", len(groups))
	}
}

func TestSoundCuesAloneAreEnoughToRunForTenMinutes(t *testing.T) {
	for _, reaction := range []int{13, 18, 23} { // ticks: 0.22 to 0.38 s
		run := endless(t, uint64(reaction))
		startAt(run, 0)
		plan, stays := make([]command.Command, tenMinutes+second), 0
		for tick := range tenMinutes {
			run.Hold(plan[tick], 1)
			for held := range 26 {
				if happened(run, components.CueJump) && held < 15 {
					plan[tick+reaction+held] = command.Jump
				} else if happened(run, components.CueDuck) {
					plan[tick+reaction+held] = command.Down
				}
			}
			stays += len(components.CueStay.Read(run.World.ECS))
		}
		if run.Over() || stays == 0 {
			t.Errorf("reacting in %d ticks: %+v, with %d cues to stay", reaction, run.Result(), stays)
		}
	}
}

package sim_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/solve"
	"threeroads/internal/stats"
	"threeroads/systems"
)

func proofOf(t testing.TB, lvl *level.Level, difficulty stats.Difficulty) *replay.Replay {
	proof, err := replay.ProofAt(lvl, difficulty)
	if err != nil {
		t.Fatalf("%v: run make proofs", err)
	}
	if proof.Difficulty != difficulty || proof.Assisted {
		t.Fatalf("the proof is at %q, assisted %v", proof.Difficulty, proof.Assisted)
	}
	return proof
}

func TestEveryShippedLevelHasAProofThatAHandCouldPlay(t *testing.T) { checkProofs(t, stats.Normal) }

func TestEveryShippedLevelIsProvedOnTheHardestDifficultyToo(t *testing.T) { checkProofs(t, stats.Hard) }

func checkProofs(t *testing.T, difficulty stats.Difficulty) {
	eachLevel(t, func(t *testing.T, lvl *level.Level) {
		proof, run := proofOf(t, lvl, difficulty), simtest.New(t, sim.Setup{Level: lvl})
		if proof.Map != string(lvl.Source) || !slices.Equal(proof.Stats, run.Setup.Stats.Files) {
			t.Fatal("the level or its stats have changed: run make proofs")
		}
		if err := proof.Verify(); err != nil {
			t.Fatalf("%v: run make proofs", err)
		}
		want := components.Won
		if systems.Goals.Count(run.World.ECS) == 0 || run.World.LeadsOn() {
			want = components.Unfinished
		}
		if proof.Result.Outcome != want.String() || !proof.Solver {
			t.Errorf("the proof ends %+v", proof.Result)
		}
		var held command.Set
		for tick, frames := 0, proof.Frames(); frames.Next(); tick++ {
			if frames.Commands != held && tick%solve.Hold != 0 {
				t.Fatalf("its buttons change at tick %d", tick)
			}
			held = frames.Commands
		}
	})
}

// rerun returns a function that plays a level's whole proof from the start. Moving
// on builds a level, so of a proof that does it plays the last level only.
func rerun(t testing.TB, lvl *level.Level) (play func(), ticks int) {
	proof := proofOf(t, lvl, stats.Normal)
	run := simtest.New(t, sim.Setup{Level: lvl, Seed: proof.Seed})
	var commands []command.Set
	for frames := proof.Frames(); frames.Next(); {
		commands = append(commands, frames.Commands)
	}
	var start sim.Snapshot
	run.Save(&start)
	skipped := 0
	for tick, set := range commands {
		before := run.World
		if run.Step(set); run.World != before {
			run.Save(&start)
			skipped = tick + 1
		}
	}
	commands = commands[skipped:]
	return func() {
		run.Restore(&start)
		for _, set := range commands {
			run.Step(set)
		}
	}, len(commands)
}

func TestNoTickAllocatesOnceALevelHasBeenPlayed(t *testing.T) {
	eachLevel(t, func(t *testing.T, lvl *level.Level) {
		play, _ := rerun(t, lvl)
		if allocations := alloctest.Count(2, play); allocations != 0 {
			t.Errorf("%v allocations in a whole run", allocations)
		}
	})
}

func BenchmarkTick(b *testing.B) {
	levels, err := level.List()
	if err != nil {
		b.Fatal(err)
	}
	for _, lvl := range levels {
		b.Run(string(lvl.World)+"/"+lvl.ID, func(b *testing.B) {
			play, ticks := rerun(b, lvl)
			for b.Loop() {
				play()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*ticks), "ns/op")
		})
	}
}

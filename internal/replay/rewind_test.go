package replay_test

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/internal/timeline"
)

func firstLevel(t *testing.T, world level.World, id string, difficulty stats.Difficulty) (simtest.Run, *replay.Recorder) {
	t.Helper()
	lvl, err := level.Shipped(world, id)
	if err != nil {
		t.Fatal(err)
	}
	run := simtest.New(t, sim.Setup{Level: lvl, Seed: 3, Difficulty: difficulty})
	recorder := replay.NewRecorder(run.Game)
	recorder.AllowRewind(true)
	return run, recorder
}

// throughAFile returns the run as another machine would read it, and fails unless it verifies there.
func throughAFile(t *testing.T, recorded *replay.Replay) *replay.Replay {
	t.Helper()
	data, err := recorded.Encode()
	if err == nil {
		recorded, err = replay.Decode(data)
	}
	if err == nil {
		err = recorded.Verify()
	}
	if err != nil {
		t.Fatal(err)
	}
	return recorded
}

func TestARunWithAssistsRewindsAndAPartnerComingAndGoingVerifiesInEveryWorld(t *testing.T) {
	orders := []command.Command{command.Partner, command.Partner, command.Invincible, command.ExtraDashes(2), command.Resume}
	for i, world := range level.AllWorlds() {
		t.Run(string(world), func(t *testing.T) {
			run, recorder := firstLevel(t, world, "", stats.Difficulties()[i%3])
			mash, random, hashes := simtest.Mash(uint64(i)), rng.Stream(i), []uint64{run.Hash()}
			for range 3000 {
				commands := mash()
				if random.Below(30) == 0 {
					commands[0] |= orders[random.Below(len(orders))]
				}
				if recorder.Step(commands); run.Result().Ticks == len(hashes) {
					hashes = append(hashes, run.Hash())
				}
				if random.Below(200) > 0 {
					continue
				}
				earlier := recorder.Replay()
				recorder.Rewind(1 + random.Below(150))
				if hashes = hashes[:run.Result().Ticks+1]; run.Hash() != hashes[len(hashes)-1] {
					t.Fatalf("rewound to tick %d, the world is not as it was", run.Result().Ticks)
				}
				defer throughAFile(t, earlier) // the store may still hold it
			}
			if got := throughAFile(t, recorder.Replay()); !got.Rewound || !got.Assisted || got.Seats() != 2 || got.Players != 1 {
				t.Errorf("rewound %v, assisted %v, %d seats", got.Rewound, got.Assisted, got.Seats())
			}
		})
	}
}

func TestRewindingGoesBackTenSecondsAtMostAndAcrossFloors(t *testing.T) {
	run, recorder := firstLevel(t, level.Dungeon, "endless", stats.Normal)
	const played = 700
	for tick := range played {
		if tick == 300 {
			recorder.Step(command.Set{command.Skip})
		} else {
			recorder.Step(command.Set{})
		}
	}
	if len(recorder.Replay().Passages) != 1 {
		t.Fatal("skipping did not lead to the next floor")
	}
	for range played {
		recorder.Rewind(2)
	}
	got := throughAFile(t, recorder.Replay())
	if got.Result.Ticks != played-timeline.RewindTicks || run.World.Level != run.Setup.Level || len(got.Passages) > 0 || got.Assisted {
		t.Errorf("at tick %d of %s, with passages %v; assisted %v", got.Result.Ticks, run.World.Level.ID, got.Passages, got.Assisted)
	}
}

func TestAReplayThatHidesItsAssistsIsRefused(t *testing.T) {
	_, recorder := firstLevel(t, level.Runner, "", stats.Normal)
	recorder.Step(command.Set{command.Invincible})
	hidden := recorder.Replay()
	if hidden.Assisted = false; hidden.Verify() == nil {
		t.Error("it verified")
	}
}

func TestRewindingReachesBackOnlyToWhenItWasAllowed(t *testing.T) {
	run, recorder := firstLevel(t, level.Dungeon, "", stats.Normal)
	mash := simtest.Mash(1)
	for tick := range 100 {
		recorder.AllowRewind(tick >= 67)
		recorder.Step(mash())
	}
	if recorder.Rewind(100); run.Result().Ticks != 67 {
		t.Errorf("it went back to tick %d", run.Result().Ticks)
	}
	recorder.Step(mash())
	throughAFile(t, recorder.Replay())
}

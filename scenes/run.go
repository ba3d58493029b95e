package scenes

import (
	"threeroads/internal/feat"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
)

// run is a game that is being recorded and can be begun again.
type run struct {
	game     *sim.Game
	recorder *replay.Recorder
	feats    *feat.Tracker
	start    sim.Snapshot
}

func startRun(setup sim.Setup) (*run, error) {
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	r := &run{game: game, recorder: replay.NewRecorder(game)}
	game.Save(&r.start)
	return r, nil
}

// rewind returns to the first tick.
func (r *run) rewind() {
	r.game.Restore(&r.start)
	r.recorder = replay.NewRecorder(r.game)
}

// again returns the run at its first tick. Another seed, or no longer starting from a checkpoint, is another setup, and so needs a new one.
func (r *run) again(seed uint64) (*run, error) {
	setup := r.game.Setup
	if seed == setup.Seed && setup.From == nil {
		r.rewind()
		return r, nil
	}
	setup.Seed, setup.From = seed, nil
	return startRun(setup)
}

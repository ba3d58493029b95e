package scenes

import (
	"threeroads/internal/command"
	"threeroads/internal/feat"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/split"
	"threeroads/internal/stats"
)

// run is a game that is being recorded and can be begun again.
type run struct {
	game     *sim.Game
	recorder *replay.Recorder
	feats    *feat.Tracker
	splits   split.Splits
	start    sim.Snapshot
}

func startRun(setup sim.Setup) (*run, error) {
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	r := &run{game: game, recorder: replay.NewRecorder(game), splits: split.New()}
	game.Save(&r.start)
	return r, nil
}

// step plays and records one tick.
func (r *run) step(commands command.Set, landmarks []split.Landmark) {
	r.recorder.Step(commands)
	r.splits.Note(r.game, landmarks)
}

// rewind returns to the first tick.
func (r *run) rewind() {
	r.game.Restore(&r.start)
	r.recorder, r.splits = replay.NewRecorder(r.game), r.splits[:0]
}

// again returns the run at its first tick. Another seed, difficulty or number of players,
// or no longer starting from a checkpoint, is another setup, and so needs a new one.
func (r *run) again(seed uint64, difficulty stats.Difficulty) (*run, error) {
	setup := r.game.Setup
	if seed == setup.Seed && difficulty == setup.Difficulty && r.game.Players() == setup.Players && setup.From == nil {
		r.rewind()
		return r, nil
	}
	setup.Seed, setup.Difficulty, setup.Players, setup.From = seed, difficulty, r.game.Players(), nil
	return startRun(setup)
}

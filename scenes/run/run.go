// Package run is one attempt at a level, with no picture: what it starts from, its recording, and the best before it.
package run

import (
	"threeroads/internal/command"
	"threeroads/internal/feat"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/split"
	"threeroads/internal/stats"
)

// Run is a game that is being recorded and can be begun again.
type Run struct {
	Game     *sim.Game
	Recorder *replay.Recorder
	Feats    *feat.Tracker // nil until someone counts them
	Splits   split.Splits
	MidTick  bool // seen only after the rules have panicked, when the game and its recording disagree
	start    sim.Snapshot
}

// Start builds a game at its first tick.
func Start(setup sim.Setup) (*Run, error) {
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	r := &Run{Game: game, Recorder: replay.NewRecorder(game), Splits: split.New()}
	game.Save(&r.start)
	return r, nil
}

// Step plays and records one tick.
func (r *Run) Step(commands command.Set, landmarks []split.Landmark) {
	r.MidTick = true
	r.Recorder.Step(commands)
	r.MidTick = false
	r.Splits.Note(r.Game, landmarks)
}

// reset returns to the first tick.
func (r *Run) reset() {
	r.Game.Restore(&r.start)
	r.Recorder, r.Splits = replay.NewRecorder(r.Game), r.Splits[:0]
}

// Again returns the run at its first tick. Another seed, difficulty or number of players,
// or no longer starting from a checkpoint, is another setup, and so needs a new one.
func (r *Run) Again(seed uint64, difficulty stats.Difficulty) (*Run, error) {
	setup := r.Game.Setup
	if seed == setup.Seed && difficulty == setup.Difficulty && r.Game.Players() == setup.Players && setup.From == nil {
		r.reset()
		return r, nil
	}
	setup.Seed, setup.Difficulty, setup.Players, setup.From = seed, difficulty, r.Game.Players(), nil
	return Start(setup)
}

// Package solve proves that a level can be won, by playing it. It uses ordinary
// commands, and changes them no faster than a hand could.
package solve

import (
	"context"
	"errors"
	"fmt"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/systems"
)

// Hold is how many ticks each command is held.
const Hold = 6

// ErrNoRoute means that the search ended without a win. The level may still
// have one.
var ErrNoRoute = errors.New("found no way to win")

// Options says how far to go.
type Options struct {
	// Ticks is how long to survive on a level that has no end.
	Ticks int
	// Progress, if set, is told now and then how many positions have been tried.
	Progress func(tried int)
}

// Solve returns a run that wins the level, or that survives an endless one. The
// same setup always gives the same run.
func Solve(ctx context.Context, setup sim.Setup, options Options) (*replay.Replay, error) {
	game, err := sim.New(setup)
	if err != nil {
		return nil, err
	}
	lastTick := replay.MaxTicks
	endless := systems.Goals.Count(game.World.ECS) == 0 || game.World.LeadsOn()
	if endless {
		if options.Ticks < 1 || options.Ticks > replay.MaxTicks {
			return nil, fmt.Errorf("%s has no end, so say how many ticks to survive, from 1 to %d", setup.Level.File, replay.MaxTicks)
		}
		lastTick = options.Ticks
	}
	var start sim.Snapshot
	game.Save(&start)
	moves, err := play(ctx, game, func() bool {
		return game.Result().Outcome == components.Won || endless && game.Result().Ticks >= lastTick
	}, options.Progress)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", setup.Level.File, err)
	}

	game.Restore(&start)
	recorder := replay.NewRecorder(game)
	for tick := range min(len(moves)*Hold, lastTick) {
		recorder.Step(command.Set{moves[tick/Hold]})
	}
	proof := recorder.Replay()
	proof.Solver = true
	return proof, nil
}

// play returns moves that take the game to where done reports true.
func play(ctx context.Context, game *sim.Game, done func() bool, progress func(tried int)) ([]command.Command, error) {
	if game.Setup.Level.World == level.Horde {
		return holdOut(ctx, game, done, progress)
	}
	return newSearch(game, guideFor(game), done).run(ctx, progress)
}

package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/sim"
	"threeroads/systems/runner"
)

// runnerGuide goes deep: any position that has lasted longer is better, and
// among equals the one that is on its feet.
type runnerGuide struct {
	game *sim.Game
	// placed is whether any obstacle was placed by hand. Those may need any
	// move at all, whereas each generated one comes with its answer.
	placed bool
}

func newRunnerGuide(game *sim.Game) runnerGuide {
	return runnerGuide{game, components.Course.Get(game.World.ECS).Handmade || runner.Obstacles.Count(game.World.ECS) > 0}
}

var runnerMoves = []command.Command{0, command.Jump, command.Down}

func (g runnerGuide) moves(rating) []command.Command {
	stay, leap, duck := runnerMoves[:1], runnerMoves[1:2], runnerMoves[2:]
	dino, track := g.game.Player(0), components.Course.Get(g.game.World.ECS)
	ahead := runner.Of(dino).Ahead
	due := dino.Position().X+track.Speed*fixed.Num(Hold/2) >= ahead.Best()
	switch {
	case components.Invulnerable.Has(g.game.World.ECS, dino.Entity):
		return nil // a run that leans on a shield proves nothing
	case g.placed:
		return runnerMoves
	case runner.Waiting(g.game.World), due && ahead.Answer == components.Leap:
		return leap
	case due && ahead.Answer == components.Duck:
		return duck
	}
	return stay
}

func (g runnerGuide) rate(rating) rating {
	const (
		tickWorth = 100
		never     = 1 << 40 // two runners at one place have the same future
	)
	dino, track := g.game.Player(0), components.Course.Get(g.game.World.ECS)
	held := dino.Player().Held
	cost := -track.Ticks*tickWorth + (track.Start.Y - dino.Position().Y).Floor()
	if held != 0 {
		cost++
	}
	return rating{cost: cost, place: placeOf(track.Ticks, int(dino.Position().Y), int(dino.Velocity().Y), int(held)), revisit: never}
}

package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/sim"
)

// runnerGuide goes deep: any position that has lasted longer is better, and
// among equals the one that is on its feet.
type runnerGuide struct{ game *sim.Game }

var runnerMoves = []command.Command{0, command.Jump, command.Down}

func (runnerGuide) moves() []command.Command { return runnerMoves }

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

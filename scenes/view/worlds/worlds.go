// Package worlds opens a view with the HUD and extras of the game's own world.
package worlds

import (
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
	"threeroads/scenes/view/dungeon"
	"threeroads/scenes/view/horde"
	"threeroads/scenes/view/platformer"
	"threeroads/scenes/view/runner"
	"threeroads/scenes/view/town"
)

// Open returns a view of a game.
func Open(stage *view.Stage, game *sim.Game) (*view.View, error) {
	extras, err := extrasOf(stage, game.World.Level.World)
	if err != nil {
		return nil, err
	}
	return stage.Open(game, extras)
}

func extrasOf(stage *view.Stage, world level.World) (view.Extras, error) {
	switch world {
	case level.Dungeon:
		return dungeon.New(stage)

	case level.Platformer:
		return platformer.New(stage)

	case level.Runner:
		return runner.New(stage)

	case level.Horde:
		return horde.New(stage)

	case level.Town:
		return town.New(stage)
	}
	return view.Basic{}, nil
}

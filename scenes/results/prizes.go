package results

import (
	"fmt"
	"math/bits"

	"threeroads/components"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/scenes/run"
	"threeroads/systems/platformer"
)

// Prizes is the lines for relics and a medal.
func Prizes(game *sim.Game, record run.Record, words *lang.Catalog) []Figure {
	lvl := game.Setup.Level
	found := bits.OnesCount8(*components.Relics.Get(game.World.ECS))
	figures := []Figure{{"templar.relics", fmt.Sprintf("%d/%d", found, run.RelicsInALevel), record.After.Relics != record.Before.Relics}}
	if medal, won := medalFor(lvl, game.Result().Ticks); won && game.Result().Outcome == components.Won {
		before, _ := medalFor(lvl, record.Before.WinTicks)
		best, _ := medalFor(lvl, record.After.WinTicks)
		figures = append(figures, Figure{"templar.medal", words.Text("templar." + medal.Name), best != before})
	}
	return figures
}

func medalFor(lvl *level.Level, ticks int) (platformer.Medal, bool) {
	medals, _ := platformer.Medals(lvl) // a level with bad times does not start
	return platformer.Earned(medals, ticks)
}

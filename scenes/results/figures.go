package results

import (
	"fmt"
	"strconv"

	"threeroads/components"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/run"
)

// Figure is a line of the results.
type Figure struct {
	Label, Value string // a message ID, and text
	Bettered     bool
}

// Tally is the lines that say what was done in a run: its score, and whatever else its level counts.
func Tally(game *sim.Game) []Figure {
	result := game.Result()
	found := components.Findings.Get(game.World.ECS)
	figures := []Figure{
		{Label: "results.score", Value: strconv.Itoa(result.Score)},
		{Label: "results.time", Value: ui.FormatTime(result.Ticks)},
		{Label: "results.coins", Value: strconv.Itoa(result.Coins)},
	}
	if floor := components.Passage.Get(game.World.ECS).Passed; floor > 0 {
		figures = append(figures, Figure{Label: "endless.reached", Value: strconv.Itoa(floor)})
	}
	if siege := components.Siege.Get(game.World.ECS); siege.Slain > 0 {
		figures = append(figures, Figure{Label: "horde.waves", Value: strconv.Itoa(siege.Wave)}, Figure{Label: "horde.slain", Value: strconv.Itoa(siege.Slain)})
	}
	if found.AllChests > 0 {
		figures = append(figures, Figure{Label: "dungeon.chests", Value: fmt.Sprintf("%d/%d", found.Chests, found.AllChests)})
	}
	if found.AllSecrets > 0 {
		figures = append(figures, Figure{Label: "dungeon.secrets", Value: fmt.Sprintf("%d/%d", found.Secrets, found.AllSecrets)})
	}
	return figures
}

// Bests is the lines for the best score and time, where the run had one to beat.
func Bests(record run.Record) (figures []Figure) {
	before, after := record.Before, record.After
	if before.Score > 0 {
		figures = append(figures, Figure{"results.best", strconv.Itoa(after.Score), after.Score != before.Score})
	}
	if before.WinTicks > 0 {
		figures = append(figures, Figure{"results.best_time", ui.FormatTime(after.WinTicks), after.WinTicks != before.WinTicks})
	}
	return figures
}

package scenes

import (
	"fmt"
	"strconv"

	"threeroads/components"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// findings are the results' lines for the chests and secrets of a level that has any.
func (p *play) findings() []figure {
	found := components.Findings.Get(p.run.game.World.ECS)
	var figures []figure
	if floor := components.Passage.Get(p.run.game.World.ECS).Passed; floor > 0 {
		figures = append(figures, figure{label: "endless.reached", value: strconv.Itoa(floor)})
	}
	if siege := components.Siege.Get(p.run.game.World.ECS); siege.Slain > 0 {
		figures = append(figures, figure{label: "horde.waves", value: strconv.Itoa(siege.Wave)}, figure{label: "horde.slain", value: strconv.Itoa(siege.Slain)})
	}
	if found.AllChests > 0 {
		figures = append(figures, figure{label: "dungeon.chests", value: fmt.Sprintf("%d/%d", found.Chests, found.AllChests)})
	}
	if found.AllSecrets > 0 {
		figures = append(figures, figure{label: "dungeon.secrets", value: fmt.Sprintf("%d/%d", found.Secrets, found.AllSecrets)})
	}
	return figures
}

// teachDrinking shows the control for a potion as each is found.
func (p *play) teachDrinking() {
	w := p.run.game.World
	for _, taken := range components.PickedUp.Read(w.ECS) {
		if w.Stats.Row(taken.Kind).Tower.Gives.Potions > 0 {
			p.hint = hint{prompts: []ui.Prompt{ui.NewPrompt("dungeon.drink", input.Drink), ui.NewPrompt("inventory.heading", input.Inventory)}, left: hintTicks}
		}
	}
}

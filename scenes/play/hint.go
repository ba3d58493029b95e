package play

import (
	"threeroads/components"
	"threeroads/internal/clock"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

const (
	// hintTicks is how long the controls stay up once the player has begun to move.
	hintTicks = 3 * clock.TicksPerSecond
	// leadInTicks outlasts the press that opened the level, which is no sign of having read them.
	leadInTicks = clock.TicksPerSecond / 3
)

// hint shows a level's controls until they have been tried, then slides off the foot of the screen.
type hint struct {
	prompts []ui.Prompt
	left    int // ticks
	age     int
}

func (h *hint) tick(commands command.Set) {
	if h.age++; h.left > 0 && (h.left < hintTicks || h.age > leadInTicks && commands != command.Set{}) {
		h.left--
	}
}

func (h *hint) draw(kit *ui.Kit) {
	if h.left > 0 {
		kit.Prompts(h.prompts, gfx.Height-min(h.left, ui.PromptHeight))
	}
}

// showControls starts the world's hint, with a row for each player if there are two.
func (p *Play) showControls() {
	p.hint = hint{prompts: p.Road.Hints, left: hintTicks}
	if p.Run.Game.Players() == 1 {
		return
	}
	p.hint.prompts = nil
	for i, name := range [...]string{"partner.first", "partner.second"} {
		for _, prompt := range append([]ui.Prompt{{Label: name}}, p.Road.Hints...) {
			prompt.Player = i + 1
			p.hint.prompts = append(p.hint.prompts, prompt)
		}
	}
}

// HideHint takes the controls off the screen.
func (p *Play) HideHint() { p.hint.left = 0 }

// teachMoves shows the controls for a move while a player stands in its lesson.
func (p *Play) teachMoves() {
	if prompts := p.Road.Lessons[p.View.Lesson()]; prompts != nil {
		// It slides up a pixel a tick, and down again once this stops being called.
		p.hint = hint{prompts: prompts, left: min(ui.PromptHeight+1, p.hint.left+2)}
	}
}

// teachDrinking shows the control for a potion as each is found.
func (p *Play) teachDrinking() {
	w := p.Run.Game.World
	for _, taken := range components.PickedUp.Read(w.ECS) {
		if w.Stats.Row(taken.Kind).Tower.Gives.Potions > 0 {
			p.hint = hint{prompts: []ui.Prompt{ui.NewPrompt("dungeon.drink", input.Drink), ui.NewPrompt("inventory.heading", input.Inventory)}, left: hintTicks}
		}
	}
}

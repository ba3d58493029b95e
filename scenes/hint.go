package scenes

import (
	"threeroads/internal/clock"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

// hintTicks is how long the controls stay up once the player has begun to move.
const hintTicks = 3 * clock.TicksPerSecond

// hint shows a level's controls until they have been tried, then slides off the foot of the screen.
type hint struct {
	prompts []ui.Prompt
	left    int // ticks
}

func (h *hint) tick(commands command.Set) {
	if h.left > 0 && (h.left < hintTicks || commands != command.Set{}) {
		h.left--
	}
}

func (h *hint) draw(kit *ui.Kit) {
	if h.left > 0 {
		kit.Prompts(h.prompts, gfx.Height-min(h.left, ui.PromptHeight))
	}
}

package scenes

import (
	"threeroads/internal/command"
	"threeroads/internal/ui"
	"threeroads/systems/platformer"
)

// resume takes up a lost run at its checkpoint. That is a command like any
// other, so the whole run stays one replay.
func (p *play) resume() {
	p.chosen[0] |= command.Resume
	p.settled, p.lingered, p.retry = false, 0, retry{}
	p.app.show(p)
}

// teachMoves shows the controls for a move while a player stands in its lesson.
func (p *play) teachMoves() {
	if prompts := p.road.Lessons[platformer.Lesson(p.run.game.World)]; prompts != nil {
		// It slides up a pixel a tick, and down again once this stops being called.
		p.hint = hint{prompts: prompts, left: min(ui.PromptHeight+1, p.hint.left+2)}
	}
}

package scenes

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/sim"
	"threeroads/internal/timeline"
	"threeroads/internal/ui"
	"threeroads/scenes/view/hud"
)

const (
	// rewindPace is how many ticks are taken back for each that Rewind is held.
	rewindPace = 2
	// secondChance is how far back the results of a loss go, in ticks.
	secondChance = 3 * sim.TicksPerSecond
)

// canRewind is false once a level is won, since by then the story and the boards have heard of it.
func (p *play) canRewind() bool {
	return p.app.assists().Rewind && p.run.game.Result().Outcome != components.Won
}

// heldBack rewinds while the button is held, and reports whether it is. At the limit, time stands still.
func (p *play) heldBack() bool {
	if p.rewinding = p.canRewind() && p.app.devices.Holding(input.Rewind); p.rewinding {
		p.rewind(rewindPace)
	}
	return p.rewinding
}

func (p *play) rewind(ticks int) {
	p.run.recorder.Rewind(ticks)
	p.run.splits.CutBack(p.run.game.Result().Ticks)
	if !p.run.game.Over() {
		p.settled, p.lingered, p.retry = false, 0, retry{}
	}
	p.view.Rewound()
	p.moveGhost()
	p.followSeats()
}

// rewindItems is the line of a loss's results that takes it back, for a player who was not quick enough to the button.
func (p *play) rewindItems() []ui.Item {
	if !p.canRewind() || p.run.recorder.Rewindable() == 0 {
		return nil
	}
	return []ui.Item{{Label: "assist.rewind", Choose: func() {
		p.rewind(secondChance)
		p.app.show(p)
	}}}
}

// drawRewind tints the picture, and shows how much further back there is to go.
func (p *play) drawRewind() {
	if !p.rewinding {
		return
	}
	kit, bar := p.app.ui, gfx.Box(gfx.Width/2-40, 74, 80, 3)
	kit.Canvas.Fill(gfx.Screen(), gfx.RGB(0x2a3f8f).Alpha(0.25))
	kit.Display.Draw(kit.Canvas, kit.Words.Text("assist.rewind"), image.Pt(gfx.Width/2, bar.Min.Y-13), hud.Plain().Aligned(text.Centre))
	p.app.stage.HUD.Bar(bar, p.run.recorder.Rewindable(), timeline.RewindTicks, hud.Gold().Lower)
}

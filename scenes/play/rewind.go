package play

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
func (p *Play) canRewind() bool {
	return p.host.Store.Settings().Assists.Rewind && p.Run.Game.Result().Outcome != components.Won
}

// heldBack rewinds while the button is held, and reports whether it is. At the limit, time stands still.
func (p *Play) heldBack() bool {
	if p.rewinding = p.canRewind() && p.host.Devices.Holding(input.Rewind); p.rewinding {
		p.rewind(rewindPace)
	}
	return p.rewinding
}

func (p *Play) rewind(ticks int) {
	p.Run.Recorder.Rewind(ticks)
	p.Run.Splits.CutBack(p.Run.Game.Result().Ticks)
	if !p.Run.Game.Over() {
		p.ending = ending{}
	}
	p.View.Rewound()
	p.moveGhost()
	p.followSeats()
}

// rewindItems is the line of a loss's results that takes it back, for a player who was not quick enough to the button.
func (p *Play) rewindItems() []ui.Item {
	if !p.canRewind() || p.Run.Recorder.Rewindable() == 0 {
		return nil
	}
	return []ui.Item{{Label: "assist.rewind", Choose: func() {
		p.rewind(secondChance)
		p.host.Show(p)
	}}}
}

// drawRewind tints the picture, and shows how much further back there is to go.
func (p *Play) drawRewind() {
	if !p.rewinding {
		return
	}
	kit, bar := p.host.Kit, gfx.Box(gfx.Width/2-40, 74, 80, 3)
	kit.Canvas.Fill(gfx.Screen(), gfx.RGB(0x2a3f8f).Alpha(0.25))
	kit.Display.Draw(kit.Canvas, kit.Words.Text("assist.rewind"), image.Pt(gfx.Width/2, bar.Min.Y-13), hud.Plain().Aligned(text.Centre))
	p.host.Stage.HUD.Bar(bar, p.Run.Recorder.Rewindable(), timeline.RewindTicks, hud.Gold().Lower)
}

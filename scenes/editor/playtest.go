package editor

import (
	"image"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/inventory"
	"threeroads/scenes/scene"
	"threeroads/scenes/view"
)

const (
	// seed is that of every playtest and proof, so that the route shown is the one that would be played.
	seed = 1
	// These are in ticks: how long the controls show, and how long the outcome does before the editor is back.
	hintTicks, lingerTicks = 240, 100
)

// playtest is the level being played from the editor. Nothing of it is saved or ranked.
type playtest struct {
	kit      *ui.Kit
	game     *sim.Game
	view     *view.View
	start    sim.Snapshot
	hints    []ui.Prompt
	menu     scene.Scene // the pause menu or the inventory; nil while the level runs
	chosen   command.Set // in a menu, for the next tick
	lingered int
	leaving  bool
}

func (p *playtest) won() bool { return p.game.Result().Outcome == components.Won }

func (p *playtest) name() string {
	switch {
	case p.menu != nil:
		return p.menu.Name()
	case p.won():
		return "results.won"
	case p.game.Over():
		return "results.lost"
	}
	return "editor.playtest"
}

func (p *playtest) update(in input.Frame) {
	stops := in.Clicked || in.Pressed.Has(input.Pause)
	switch {
	case in.Pressed.Has(input.Restart):
		p.restart()
	case p.menu != nil:
		p.menu.Update(in)
	case p.game.Over():
		p.leaving = p.leaving || stops
	case stops || in.Interrupted:
		p.open(newPause(p))
	case in.Pressed.Has(input.Inventory) && p.view.Inventory() != nil:
		p.open(inventory.New(inventory.Host{Kit: p.kit, View: p.view, Use: func(use command.Set) { p.chosen = use }, Close: p.resume, Restart: p.restart}, 1))
	}
}

func (p *playtest) open(menu scene.Scene) {
	p.menu = menu
	p.kit.Devices.Menu()
}

func (p *playtest) resume() {
	p.menu = nil
	p.kit.Devices.Play(string(p.game.Setup.Level.World), 1)
}

func (p *playtest) restart() {
	p.game.Restore(&p.start)
	p.view.Reset(p.game)
	if p.menu != nil {
		p.resume()
	}
}

func (p *playtest) step(journal *replay.Journal, hear func(view.Cue)) {
	commands := p.kit.Devices.Commands()
	commands[0], p.chosen = commands[0]|p.chosen[0], command.Set{}
	journal.Step(p.game, p.view.Intercept(commands), p.game.Step)
	p.view.Tick()
	for _, cue := range p.view.Cues() {
		hear(cue)
	}
	if p.lingered++; !p.game.Over() {
		p.lingered = 0
	}
}

func (p *playtest) draw(fraction float64) {
	kit := p.kit
	if p.menu != nil {
		p.menu.Draw(fraction)
		return
	}
	p.view.Draw(fraction)
	p.view.DrawHUD()
	bottom := gfx.Height
	if p.view.Ticks < hintTicks {
		kit.Footer(p.hints)
		bottom -= ui.PromptHeight
	}
	kit.Body.Draw(kit.Canvas, kit.Words.Text("editor.return"), image.Pt(gfx.Width-4, bottom-13), ui.Gold().Aligned(text.Right))
	if p.game.Over() {
		kit.Heading(p.name(), gfx.Box(0, 50, gfx.Width, 40), ui.Emphasis(p.won()))
	}
}

package editor

import (
	"cmp"
	"image"
	"slices"

	"threeroads/components"
	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/sim"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/scenes/view"
	"threeroads/scenes/view/worlds"
)

const (
	// seed is that of every playtest and proof, so that the route shown is the one that would be played.
	seed = 1
	// These are in ticks: how long the controls show, and how long the outcome does before the editor is back.
	hintTicks, lingerTicks = 240, 100
)

// playtest is the level being played from the editor. Nothing of it is saved or ranked.
type playtest struct {
	game     *sim.Game
	view     *view.View
	start    sim.Snapshot
	hints    []ui.Prompt
	lingered int
	leaving  bool
}

func isPlayKey(chord widget.Chord) bool {
	return chord == widget.Key(platform.KeyP) || chord == widget.Key(platform.KeyF5)
}

// fileName is what errors call the map.
func (e *Editor) fileName() string { return cmp.Or(stem(e.path), slug(e.levelName())) }

func (e *Editor) setup(file string, m *tiled.Map) (sim.Setup, error) {
	lvl, err := e.kit.Build(file, m)
	return sim.Setup{Level: lvl, Seed: seed}, err
}

func (e *Editor) startPlaytest(fromCursor bool) {
	e.Flush()
	trial := edit.New(e.doc.Snapshot())
	if fromCursor && e.cell().In(e.doc.Bounds()) {
		feet := e.footing(level.StartClass)
		if cell := e.cellName(edit.Thing{Feet: feet}.Cell()); cell == "solid" || cell == "low" {
			e.warn(e.say("editor.in_a_wall"))
			return
		}
		trial.Add(edit.Thing{Class: level.StartClass, Feet: feet})
	}
	p, err := e.openPlaytest(e.fileName(), trial.Map)
	if err != nil {
		e.showFault(err)
		return
	}
	e.playtest = p
	e.Kit.Devices.Play(string(e.world.Name), 1)
}

func (e *Editor) openPlaytest(file string, m *tiled.Map) (*playtest, error) {
	setup, err := e.setup(file, m)
	if err != nil {
		return nil, err
	}
	opensAMenu := func(prompt ui.Prompt) bool { // a playtest has none
		return slices.Contains(prompt.Actions, input.Pause) || slices.Contains(prompt.Actions, input.Inventory)
	}
	p := &playtest{hints: slices.DeleteFunc(slices.Clone(e.Hints(setup.Level.World)), opensAMenu)}
	if p.game, err = sim.New(setup); err != nil {
		return nil, err
	}
	p.game.Save(&p.start)
	p.view, err = worlds.Open(e.Stage, p.game)
	return p, err
}

func (e *Editor) endPlaytest(news string) {
	e.playtest, e.status.left = nil, 0
	e.Kit.Devices.Menu()
	e.input.Release()
	if news != "" {
		e.tell(news)
	}
	e.refresh()
}

func (p *playtest) won() bool { return p.game.Result().Outcome == components.Won }

func (p *playtest) name() string {
	switch {
	case p.won():
		return "results.won"
	case p.game.Over():
		return "results.lost"
	}
	return "editor.playtest"
}

func (p *playtest) update(in input.Frame) {
	p.leaving = p.leaving || in.Pressed.Has(input.Pause)
	if in.Pressed.Has(input.Restart) {
		p.game.Restore(&p.start)
		p.view.Reset(p.game)
	}
}

func (e *Editor) tickPlaytest() {
	p := e.playtest
	p.game.Step(p.view.Intercept(e.Kit.Devices.Commands()))
	p.view.Tick()
	for _, cue := range p.view.Cues() {
		e.Hear(cue)
	}
	if p.lingered++; !p.game.Over() {
		p.lingered = 0
	}
	switch {
	case !p.leaving && p.lingered < lingerTicks:
	case p.won():
		e.endPlaytest(e.Kit.Words.With("editor.you_won", ui.FormatTime(p.game.Result().Ticks)))
	default:
		e.endPlaytest("")
	}
}

func (p *playtest) draw(kit *ui.Kit, fraction float64) {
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

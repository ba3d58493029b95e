package editor

import (
	"cmp"

	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/sim"
	"threeroads/internal/tiled"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/scenes/view/worlds"
)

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
	p.resume()
}

func (e *Editor) openPlaytest(file string, m *tiled.Map) (*playtest, error) {
	setup, err := e.setup(file, m)
	if err != nil {
		return nil, err
	}
	p := &playtest{kit: e.Kit, hints: e.Hints(setup.Level.World)}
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

func (e *Editor) tickPlaytest() {
	p := e.playtest
	if p.menu == nil {
		p.step(e.Journal, e.Hear)
	}
	switch {
	case !p.leaving && p.lingered < lingerTicks:
	case p.won():
		e.endPlaytest(e.Kit.Words.With("editor.you_won", ui.FormatTime(p.game.Result().Ticks)))
	default:
		e.endPlaytest("")
	}
}

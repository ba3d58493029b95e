package scenes

import (
	"slices"
	"time"

	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

func (o *options) assists() []ui.Item {
	assists := &o.settings.Assists
	rows := []ui.Item{
		choice(o, "options.difficulty", &assists.Difficulty, stats.Difficulties()),
		o.number("options.speed", &assists.Speed, store.Speeds(), "options.percent"),
		o.toggle("options.invincible", &assists.Invincible),
		choice(o, "options.dashes", &assists.Dashes, store.DashChoices()),
		o.toggle("options.rewind", &assists.Rewind),
	}
	if p := o.app.play; p != nil && p.run.game.World.Skippable() {
		rows = append(rows, o.action("options.skip", p.skip))
	}
	return rows
}

func (a *App) assists() store.Assists { return a.config.Store.Settings().Assists }

// paced is how much of the game's time passes in some of the player's. Menus keep their own pace.
func (a *App) paced(elapsed time.Duration) time.Duration {
	if a.scene != scene(a.play) {
		return elapsed
	}
	return elapsed * time.Duration(a.assists().Speed) / store.FullSpeed
}

// assisted adds to a tick's commands the orders of the assists that are on now, and marks a run that is slowed.
func (p *play) assisted(commands command.Set) command.Set {
	assists := p.app.assists()
	commands[0] |= ordersOf(assists)
	if assists.Speed < store.FullSpeed && !p.run.game.Over() {
		p.run.recorder.Slowed = true
	}
	return commands
}

func ordersOf(assists store.Assists) command.Command {
	orders := command.ExtraDashes(slices.Index(store.DashChoices(), assists.Dashes))
	if assists.Invincible {
		orders |= command.Invincible
	}
	return orders
}

// boardFor is the board that a new run will be on, with the assists as they are now.
func (a *App) boardFor(setup sim.Setup) board.Key {
	planned := replay.Begin(setup)
	planned.Assisted, planned.Slowed = ordersOf(a.assists()) != 0, a.assists().Speed < store.FullSpeed
	return board.Of(planned)
}

// board is the one that the run is on, by how it has been played so far.
func (p *play) board() board.Key {
	if p.run.game.Result().Ticks == 0 {
		return p.app.boardFor(p.run.game.Setup)
	}
	return board.Of(p.run.recorder.Replay())
}

// skip finishes the level. From then on the run earns no achievements, since many are for winning.
func (p *play) skip() {
	p.run.feats = p.app.feats.Follow(p.run.game.World, p.app.config.Store, false)
	p.chosen[0] |= command.Skip
	p.app.show(p)
}

// assistFigures is the results' line that says why a run is not on the usual board.
func (p *play) assistFigures() []figure {
	if p.board().Marks&(board.Assists|board.Rewound|board.Slowed) == 0 {
		return nil
	}
	return []figure{{label: "assist.board", value: p.app.config.Words.Text("assist.apart")}}
}

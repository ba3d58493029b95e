package play

import (
	"threeroads/internal/command"
	"threeroads/internal/daily"
	"threeroads/internal/feat"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/missions"
	"threeroads/scenes/records"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/scene"
	"threeroads/scenes/view/worlds"
)

// Host is what a level needs of the game round it.
type Host struct {
	*scene.Host
	Roads      *road.Network
	Planner    *run.Planner
	Recordings *run.Recordings
	Feats      *feat.Book
	Toasts     *records.Toasts
	Ways       Ways
	// Inspect draws between the world and its HUD.
	Inspect func(*Play)
}

// Ways is where a level leads, which depends on where it was opened from.
type Ways struct {
	// Exit is the way out, as a row of a menu.
	Exit func(*Play) ui.Item
	// Onward is what follows a win, if anything does.
	Onward func(*Play) []ui.Item
	// SetOut leaves a level that has ended in a journey, and reports whether it has.
	SetOut func(*Play) bool
	// Town and Ending go to those parts of the story.
	Town, Ending func()
}

// Advance plays one tick of a run, through the journal.
func (h *Host) Advance(r *run.Run, on *road.Road, commands command.Set) {
	h.Journal.Step(r.Game, commands, func(commands command.Set) { r.Step(commands, on.Splits) })
}

// Open starts a level.
func Open(h *Host, setup sim.Setup) (*Play, error) {
	started, err := run.Start(setup)
	if err != nil {
		return nil, err
	}
	return Begin(h, started)
}

// Begin shows a run, at whatever tick it has reached.
func Begin(h *Host, started *run.Run) (p *Play, err error) {
	game := started.Game
	p = &Play{Road: h.Roads.Of(game.Setup.Level.World), Run: started, host: h, day: daily.Of(game.Setup.Seed), seated: game.Players()}
	h.Stage.Sprites.ForgetNeeds() // so that the pages of other worlds can be freed
	if p.View, err = worlds.Open(h.Stage, game); err != nil {
		return nil, err
	}
	if last, open := h.Level().(*Play); open {
		last.missions.Save() // before they are read again
	}
	if p.missions, err = missions.Load(h.Host, game); err != nil {
		return nil, err
	}
	p.View.Best = p.best().Score
	p.showControls()
	if started.Feats == nil {
		h.FollowFeats(started)
	}
	h.Travel(p)
	p.joinStory()
	p.summonBest()
	p.loadSplits()
	p.startAutosave() // only now has the last level been saved
	return p, nil
}

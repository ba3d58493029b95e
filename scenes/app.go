// Package scenes is the game between the window and the simulation: the app, its loop, and the wiring
// between its screens. Each screen has a package of its own below this one, and leads on only by the functions that it is given.
package scenes

import (
	"io"

	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/rng"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes/backdrop"
	"threeroads/scenes/picker"
	"threeroads/scenes/play"
	"threeroads/scenes/records"
	"threeroads/scenes/road"
	"threeroads/scenes/run"
	"threeroads/scenes/scene"
	"threeroads/scenes/title"
)

// Config is what the command line decides.
type Config struct {
	Words   *lang.Catalog
	Store   *store.Store
	DataDir string // holds the player's levels
	AtTitle bool   // the game starts at the title, which is drawn before the levels are read
	Players int
	Seed    *uint64         // nil leaves it to each world
	Luck    rng.Stream      // fresh seeds are drawn from it, so the same luck and inputs give the same sitting
	Record  string          // where runs are recorded, if anywhere
	Journal *replay.Journal // keeps the run for a crash report; may be nil
	Log     io.Writer       // for the details of faults that do not stop the game
}

// App is the running game. Load it, Attach a window, show it a scene with Title or Play, then call Run.
type App struct {
	host       *scene.Host
	levels     play.Host // what a level is played with
	roads      road.Network
	planner    run.Planner
	recordings run.Recordings
	toasts     records.Toasts
	dataDir    string

	// Each of these is nil until it is first needed.
	town   *backdrop.Backdrop
	title  *title.Title
	picker *picker.Picker

	pace        pace
	unlit       gfx.Target // a frame before its brightness is changed
	workshop    workshop
	origin      origin
	instruments instruments

	pointerHidden bool
}

// Load reads what every scene needs. It takes no window, so that it can run while one is opening.
func Load(config Config) (*App, error) {
	host, err := scene.NewHost(config.Words, config.Store, config.Log)
	if err != nil {
		return nil, err
	}
	host.Journal = config.Journal
	a := &App{
		host: host, dataDir: config.DataDir, recordings: run.Recordings{Path: config.Record},
		planner: run.Planner{Store: config.Store, Players: config.Players, Seed: config.Seed, Luck: config.Luck},
	}
	if a.unlit, err = host.Stage.Canvas.NewTarget(); err != nil {
		return nil, err
	}
	if config.AtTitle {
		return a, a.Title()
	}
	return a, a.loadLevels()
}

// Attach gives the game its window. Call it, and all that follows, on the window's goroutine.
func (a *App) Attach(window platform.Window) error {
	if err := a.host.Attach(window); err != nil || a.host.Showing() == nil {
		return err
	}
	a.draw()
	window.Present()
	return a.loadLevels()
}

func (a *App) loadLevels() (err error) {
	if a.roads, err = road.Load(); err != nil {
		return err
	}
	feats, err := feat.Load(resources.Feats)
	if err != nil {
		return err
	}
	a.levels = play.Host{
		Host: a.host, Roads: &a.roads, Planner: &a.planner, Recordings: &a.recordings, Feats: feats, Toasts: &a.toasts, Inspect: a.drawXRay,
		Ways: play.Ways{Exit: a.exit, Onward: a.onward, SetOut: a.setOut, Town: a.resumeStory, Ending: a.showEnding},
	}
	return nil
}

// Package scenes is the game between the window and the simulation: the loop, the
// title, the menus and play. It turns devices into commands, and leaves drawing a world to package view.
package scenes

import (
	"errors"
	"io"
	"time"

	"threeroads/internal/audio"
	"threeroads/internal/clock"
	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/records"
	"threeroads/scenes/view"
)

// Config is what the command line decides.
type Config struct {
	Words   *lang.Catalog
	Store   *store.Store
	DataDir string // holds the player's levels
	AtTitle bool   // New shows the title, and draws it before it reads the levels
	Players int
	Seed    *uint64   // nil leaves it to each world
	Record  string    // where runs are recorded, if anywhere
	Log     io.Writer // for the details of faults that do not stop the game
}

// App is the running game. Show it a scene with Title or Play, then call Run.
type App struct {
	config  Config
	window  platform.Window
	devices *input.Devices
	mixer   *audio.Mixer
	stage   *view.Stage
	ui      *ui.Kit
	roads   []*road
	feats   *feat.Book
	streets *road // the town, which the world menu does not offer
	town    *town // nil until a screen needs it

	clock       clock.Clock
	pace        pace
	unlit       gfx.Target // a frame before its brightness is changed
	scene       scene
	play        *play // the level that is open, if any, even behind a menu
	transition  transition
	notices     notices
	toasts      records.Toasts
	recordings  recordings
	workshop    workshop
	instruments instruments
	caption     caption
	offered     time.Time // the backup that the player was last asked about

	pointerHidden bool
	lastStreet    *level.Level
	lastStreetID  string // as it was asked for

	closing bool
	err     error // what Run will return
}

// New loads what every scene needs.
func New(window platform.Window, config Config) (*App, error) {
	a := &App{config: config, window: window, recordings: recordings{path: config.Record}}
	bindings, err := input.LoadDefaults(resources.Input)
	if err != nil {
		return nil, err
	}
	a.devices = input.NewDevices(bindings, padTuning(config.Store.Settings()))
	bank, err := audio.LoadBank(resources.Sounds)
	if err != nil {
		return nil, err
	}
	a.mixer = audio.NewMixer(bank)
	if err := a.loadGraphics(); err != nil {
		return nil, err
	}
	a.applySettings()
	if config.AtTitle {
		if err := a.Title(); err != nil {
			return nil, err
		}
		a.draw()
		window.Present()
	}
	if a.roads, err = loadRoads(); err != nil {
		return nil, err
	}
	a.roads, a.streets = a.roads[:len(level.Worlds())], a.roads[len(level.Worlds())]
	if a.feats, err = feat.Load(resources.Feats); err != nil {
		return nil, err
	}
	return a, nil
}

func (a *App) loadGraphics() (err error) {
	if a.stage, err = view.LoadStage(a.window, a.config.Words); err != nil {
		return err
	}
	if a.transition.leaving, err = a.stage.Canvas.NewTarget(); err != nil {
		return err
	}
	if a.unlit, err = a.stage.Canvas.NewTarget(); err != nil {
		return err
	}
	a.ui, err = ui.NewKit(ui.Parts{
		Canvas: a.stage.Canvas, Sprites: a.stage.Sprites, Display: a.stage.HUD.Display, Body: a.stage.HUD.Body, Prose: a.stage.HUD.Prose,
		Words: a.config.Words, Devices: a.devices, KeyLabel: a.window.KeyLabel, Play: a.sound,
	})
	return err
}

func (a *App) sound(name string) { a.mixer.Play(name, 1, 0) }

func (a *App) quit() { a.closing = true }

// check ends the game with an error, if there is one. Scenes use it where a menu's choice cannot be carried out.
func (a *App) check(err error) {
	if err != nil {
		a.err, a.closing = errors.Join(a.err, err), true
	}
}

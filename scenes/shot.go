package scenes

import (
	"context"
	"errors"
	"image"

	"threeroads/internal/command"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/story"
	"threeroads/scenes/scene"
	"threeroads/scenes/tale"
)

// Screen is what a shot shows.
type Screen string

// The screens. The last five show a level.
const (
	ScreenTitle     Screen = "title"
	ScreenOptions   Screen = "options"
	ScreenProfiles  Screen = "profiles"
	ScreenName      Screen = "name"
	ScreenOpening   Screen = "opening"
	ScreenEnding    Screen = "ending"
	ScreenCredits   Screen = "credits"
	ScreenEditor    Screen = "editor"
	ScreenBrowser   Screen = "browser"
	ScreenWorlds    Screen = "worlds"
	ScreenLevels    Screen = "levels"
	ScreenHint      Screen = "hint"
	ScreenPause     Screen = "pause"
	ScreenInventory Screen = "inventory"
	ScreenResults   Screen = "results"
	ScreenPlay      Screen = "play"
)

// Screens lists them all.
func Screens() []Screen {
	return []Screen{ScreenTitle, ScreenOptions, ScreenProfiles, ScreenName, ScreenOpening, ScreenEnding, ScreenCredits, ScreenEditor, ScreenBrowser, ScreenWorlds, ScreenLevels, ScreenHint, ScreenPause, ScreenInventory, ScreenResults, ScreenPlay}
}

// Shot describes one frame of the game.
type Shot struct {
	Screen Screen
	Setup  sim.Setup      // the level that is played, or selected in a menu
	Replay *replay.Replay // gives the commands; without it nothing is pressed
	Ticks  int
}

// Shoot sets a scene up, lets its ticks pass and draws it. The same shot always gives the same picture.
func (a *App) Shoot(ctx context.Context, shot Shot) (*image.NRGBA, error) {
	if err := a.enter(shot); err != nil {
		return nil, err
	}
	frames := &replay.Cursor{}
	if shot.Replay != nil {
		frames = shot.Replay.Frames()
	}
	for range shot.Ticks {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a.tickShot(frames)
	}
	if err := a.cover(shot.Screen); err != nil {
		return nil, err
	}
	a.host.Showing().Draw(1)
	a.host.Stage.Canvas.Flush()
	return a.host.Window.ReadCanvas()
}

func (a *App) enter(shot Shot) error {
	switch shot.Screen {
	case ScreenTitle, ScreenOptions, ScreenProfiles, ScreenName:
		return a.Title()
	case ScreenOpening:
		a.tell(func(t *tale.Teller) (scene.Scene, error) { return t.Opening(a.host.Quit) })
		return a.host.Err()
	case ScreenEnding:
		a.tell(func(t *tale.Teller) (scene.Scene, error) { return t.Ending(a.host.Quit) })
		return a.host.Err()
	case ScreenCredits:
		a.tell(func(t *tale.Teller) (scene.Scene, error) { return t.Credits(story.New(), a.host.Quit) })
		return a.host.Err()
	case ScreenEditor, ScreenBrowser:
		return a.enterWorkshop(shot)
	case ScreenWorlds, ScreenLevels:
		return a.showWorlds(a.roads.Of(shot.Setup.Level.World))
	default:
		return a.open(shot.Setup)
	}
}

func (a *App) tickShot(frames *replay.Cursor) {
	if a.playing() == nil {
		a.tick()
		return
	}
	var commands command.Set
	if frames.Next() {
		commands = frames.Commands
	}
	a.playing().Step(commands)
}

// cover opens whatever the screen has over the scene that enter chose.
func (a *App) cover(screen Screen) error {
	switch screen {
	case ScreenOptions:
		a.showOptions()
	case ScreenProfiles:
		a.profiles().Show()
	case ScreenName:
		a.profiles().AskName(a.host.Store.Profile().Name, a.host.Store.AddProfile, a.title.Show)
	case ScreenLevels:
		a.picker.ShowLevels()
	case ScreenPlay:
		a.playing().HideHint()
	case ScreenPause:
		a.playing().Pause()
	case ScreenInventory:
		a.playing().ShowInventory()
	case ScreenResults:
		if !a.playing().Run.Game.Over() {
			return errors.New("there are no results yet: give a --replay that is won or lost")
		}
		a.playing().ShowResults()
	default:
	}
	return nil
}

package scenes

import (
	"context"
	"errors"
	"image"

	"threeroads/internal/command"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/story"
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
	a.scene.draw(1)
	a.stage.Canvas.Flush()
	return a.window.ReadCanvas()
}

func (a *App) enter(shot Shot) error {
	switch shot.Screen {
	case ScreenTitle, ScreenOptions, ScreenProfiles, ScreenName:
		return a.Title()
	case ScreenOpening:
		a.tell(func(t *tale.Teller) (page, error) { return t.Opening(a.quit) })
		return a.err
	case ScreenEnding:
		a.tell(func(t *tale.Teller) (page, error) { return t.Ending(a.quit) })
		return a.err
	case ScreenCredits:
		a.tell(func(t *tale.Teller) (page, error) { return t.Credits(story.New(), a.quit) })
		return a.err
	case ScreenEditor, ScreenBrowser:
		return a.enterWorkshop(shot)
	case ScreenWorlds, ScreenLevels:
		return a.showWorlds(a.roadOf(shot.Setup.Level.World))
	default:
		return a.open(shot.Setup)
	}
}

func (a *App) tickShot(frames *replay.Cursor) {
	if a.play == nil {
		a.tick()
		return
	}
	var commands command.Set
	if frames.Next() {
		commands = frames.Commands
	}
	a.play.step(commands)
}

// cover opens whatever the screen has over the scene that enter chose.
func (a *App) cover(screen Screen) error {
	switch screen {
	case ScreenOptions:
		a.showOptions(a.drawTown)
	case ScreenProfiles:
		a.showProfiles()
	case ScreenName:
		a.askName(a.config.Store.Profile().Name, a.config.Store.AddProfile, a.showTitle)
	case ScreenLevels:
		a.scene.(*worldMenu).showLevels()
	case ScreenPlay:
		a.play.hint.left = 0
	case ScreenPause:
		a.play.pause()
	case ScreenInventory:
		a.play.showInventory()
	case ScreenResults:
		if !a.play.run.game.Over() {
			return errors.New("there are no results yet: give a --replay that is won or lost")
		}
		a.play.settle()
		a.play.showResults()
	default:
	}
	return nil
}

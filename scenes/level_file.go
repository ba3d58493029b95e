package scenes

import (
	"path/filepath"

	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/sim"
	"threeroads/internal/watch"
	"threeroads/scenes/play"
	"threeroads/scenes/run"
)

// origin is where a level came from, if not from the menus. It holds only while that level is open.
type origin struct {
	play    *play.Play
	path    string // empty unless it is a file
	file    watch.Files
	browsed bool // leaving it leads to the level browser
}

// Follow restarts the level in play whenever its file is saved, or one that it needs.
func (a *App) Follow(path string) {
	a.origin = origin{play: a.playing(), path: path, file: watch.New(append(a.playing().Run.Game.Setup.Level.Files(), path)...)}
}

func (a *App) playFile(path string) error {
	lvl, err := level.Load(path)
	if err != nil {
		return err
	}
	return a.playOwn(lvl, path)
}

func (a *App) playOwn(lvl *level.Level, path string) error {
	if err := a.Play(lvl); err != nil {
		return err
	}
	a.Follow(path)
	a.origin.browsed = true
	return nil
}

// followFile reloads the level, even from behind a menu: the game pauses while Tiled has the focus.
func (a *App) followFile() {
	if a.origin.play != a.playing() {
		a.origin = origin{}
	}
	if !a.origin.file.Changed() {
		return
	}
	from := a.origin
	if err := a.playFile(from.path); err != nil {
		a.refuse(err)
		return
	}
	a.origin.browsed = from.browsed
	a.host.Notices.AddWith("browser.reloaded", filepath.Base(from.path))
}

// takeDrops plays a map that is dropped on the window. One that cannot be played interrupts nothing.
func (a *App) takeDrops(in input.Frame) {
	for _, event := range in.Events {
		if event.Kind != platform.EventFileDropped || a.editing() && a.workshop.editor.TakeDrop(event.Path) {
			continue
		}
		lvl, err := level.Load(event.Path)
		if err == nil {
			_, err = sim.New(a.planner.Setup(lvl, run.DefaultSeed))
		}
		if a.refuse(err); err == nil {
			a.leave(func() { a.refuse(a.playOwn(lvl, event.Path)) })
		}
		return // of several files dropped together, the first
	}
}

// refuse tells the player what is wrong with a level of theirs, and carries on.
func (a *App) refuse(err error) {
	const longest = 240 // letters; the log has it all
	if err != nil {
		letters := []rune(err.Error())
		a.host.Notices.AddWith("browser.refused", string(letters[:min(len(letters), longest)]))
		a.host.Notices.Log(err.Error())
	}
}

package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/replay"
)

// deed is something done with a key or a button.
type deed int

const (
	confirm deed = iota
	back
	pause
	jump
	right
	up
	down
)

// player has hands on a game, and can read its title bar.
type player interface {
	tap(deed)
	hold(deed)
	release(deed)
	title() string
}

// walker goes from the title through each world and back.
type walker struct {
	player
	t *testing.T
	// letTicksPass waits for at least that many.
	letTicksPass func(ticks int)
	// look checks the picture against a scene of the shot command.
	look func(scene string)
}

// expectTitle waits for the title bar to read so, after the game's name.
func expectTitle(t *testing.T, p player, title string) {
	t.Helper()
	await(t, func() error {
		if got := p.title(); got != "Three Roads"+title {
			return fmt.Errorf("the game is at %q, and not at %q", got, title)
		}
		return nil
	})
}

// reach does some deeds, and waits for the scene that they lead to.
func (w walker) reach(title string, deeds ...deed) {
	w.t.Helper()
	for _, what := range deeds {
		w.tap(what)
	}
	expectTitle(w.t, w, title)
}

func (w walker) walk() {
	w.reach("")
	w.look("title")
	w.reach(" - Options", down, down, confirm)
	w.reach("", back)
	w.reach(" - Choose a road", up, confirm)
	for i, name := range []string{" - Spirit Tower", " - Lost Templar", " - Hedge Run"} {
		w.enter(level.Worlds()[i], name)
		w.tap(jump) // checkWalk expects the restart to wipe this out
		w.letTicksPass(3)
		w.reach(name+" - Paused", pause)
		w.reach(name, down, confirm)
		w.play(level.Worlds()[i], name)
		w.tap(right)
	}
	w.reach("", back)
	w.tap(up)
	w.tap(confirm)
}

func (w walker) enter(world level.World, name string) {
	w.tap(confirm)
	await(w.t, func() error {
		if title := w.title(); title == "Three Roads - Choose a road" {
			return fmt.Errorf("still at %q", title)
		}
		return nil
	})
	if w.title() == "Three Roads - Choose a level" {
		w.tap(confirm)
	}
	w.reach(name)
	w.look(string(world))
}

// play moves a little and returns to the menu: from the runner by way of a crash, and otherwise from the pause.
func (w walker) play(world level.World, name string) {
	if world == level.Runner {
		w.reach(name+" - Game over", jump)
		w.letTicksPass(25) // at first the results ignore a pad's buttons
		w.reach(" - Choose a road", back)
		return
	}
	w.hold(right)
	w.letTicksPass(15)
	w.release(right)
	w.reach(name+" - Paused", pause)
	w.reach(name, pause)
	w.reach(name+" - Paused", pause)
	w.reach(" - Choose a road", up, up, confirm)
}

// verified has the game verify a recording, and returns it with how far right player one went and all that they pressed.
func verified(t *testing.T, path string) (recorded *replay.Replay, travel int, pressed command.Command) {
	t.Helper()
	platformtest.Run(t, executable, "replay", "verify", path)
	recorded, err := replay.Load(path)
	must(t, err)
	frames := recorded.Frames()
	frames.Next()
	start, pressed := frames.Poses[0].X, frames.Commands[0]
	for frames.Next() {
		// The furthest counts: on a slow machine the knight runs on into a pit, and is put back.
		travel, pressed = max(travel, frames.Poses[0].X-start), pressed|frames.Commands[0]
	}
	return recorded, travel, pressed
}

// checkWalk checks what a walk recorded as walk.replay in a folder.
func checkWalk(t *testing.T, dir string) {
	t.Helper()
	for _, want := range []struct {
		file    string
		world   level.World
		outcome string
		pressed command.Command
	}{
		{"walk.replay", level.Dungeon, "unfinished", command.Right},
		{"walk-2.replay", level.Platformer, "unfinished", command.Right},
		{"walk-3.replay", level.Runner, "lost", command.Jump},
	} {
		recorded, travel, pressed := verified(t, filepath.Join(dir, want.file))
		if recorded.World != want.world || recorded.Result.Outcome != want.outcome || pressed != want.pressed || travel < 8 {
			t.Errorf("got the %s, %s, with buttons %b and %d px travelled; want %+v", recorded.World, recorded.Result.Outcome, pressed, travel, want)
		}
	}
}

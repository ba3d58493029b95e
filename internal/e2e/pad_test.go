//go:build !raylib

package e2e

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/sdl/virtualpad"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes"
)

// padGame is the game on a real window with a virtual pad. SDL keeps such a pad
// inside one process, so this game runs in the test's.
type padGame struct {
	platform.Window
	pad     *virtualpad.Pad
	moves   chan func() // one is made before each Poll, since SDL samples the pad there
	ended   chan struct{}
	caption atomic.Pointer[string]
}

func (g *padGame) Poll() []platform.Event {
	select {
	case move := <-g.moves:
		move()
	default:
	}
	return g.Window.Poll()
}

func (g *padGame) SetTitle(title string) { g.caption.Store(&title) }
func (g *padGame) title() string         { return *g.caption.Load() }

// run plays until the game quits. The window belongs to the goroutine that calls it.
func (g *padGame) run(ctx context.Context, dir string) error {
	defer close(g.ended)
	words, err := lang.Load(resources.Text)
	if err != nil {
		return err
	}
	if g.Window, err = backend.Open(platform.Config{Scale: 1}); err != nil {
		return err
	}
	defer g.Close()
	if g.pad, err = virtualpad.Attach(platform.FamilyPlayStation); err != nil {
		return err
	}
	saved := store.Open(dir, store.Options{})
	defer saved.Close()
	app, err := scenes.Load(scenes.Config{Words: words, Store: saved, Players: 1, Record: filepath.Join(dir, "walk.replay"), Log: io.Discard})
	if err != nil {
		return err
	}
	if err := errors.Join(app.Attach(g), app.Title()); err != nil {
		return err
	}
	return app.Run(ctx)
}

// do makes a move at the start of the next frame.
func (g *padGame) do(move func()) {
	select {
	case g.moves <- move:
	case <-g.ended:
	}
}

var buttons = map[deed]platform.PadButton{
	confirm: platform.ButtonSouth, back: platform.ButtonEast, pause: platform.ButtonStart,
	jump: platform.ButtonSouth, up: platform.ButtonUp, down: platform.ButtonDown,
}

// set works the stick for right, and a button for the rest.
func (g *padGame) set(what deed, held bool) {
	g.do(func() {
		switch {
		case what == right && held:
			g.pad.Move(platform.AxisLeftX, 0.9)
		case what == right:
			g.pad.Move(platform.AxisLeftX, 0.1)
		case held:
			g.pad.Press(buttons[what])
		default:
			g.pad.Release(buttons[what])
		}
	})
}

func (g *padGame) hold(what deed)    { g.set(what, true) }
func (g *padGame) release(what deed) { g.set(what, false) }
func (g *padGame) tap(what deed)     { g.hold(what); g.release(what) }

func (g *padGame) letTicksPass(ticks int) {
	for range ticks + 1 {
		g.do(func() { time.Sleep(time.Second / 60) }) // makes the frame at least a tick long
	}
}

func TestAPadLeadsFromTheTitleThroughEachWorldAndBack(t *testing.T) {
	newDesktop(t)
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	g, dir := &padGame{moves: make(chan func()), ended: make(chan struct{})}, t.TempDir()
	g.SetTitle("")
	var running sync.WaitGroup
	running.Go(func() {
		if err := g.run(t.Context(), dir); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(running.Wait)
	walker{g, t, g.letTicksPass, func(string) {}}.walk()
	select {
	case <-g.ended:
	case <-time.After(patience):
		t.Fatalf("still running, at %q", g.title())
	}
	checkWalk(t, dir)
	if len(g.pad.Rumbles()) == 0 {
		t.Error("the crash did not rumble the pad")
	}
}

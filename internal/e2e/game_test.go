package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"threeroads/internal/platform/platformtest"
)

// game is the real binary, running on the test's display.
type game struct {
	t       *testing.T
	process *exec.Cmd
	stderr  bytes.Buffer
	exited  chan struct{}
	window  string // its X ID
}

// newDesktop gives the test a display, an English locale, a data folder and no speakers.
func newDesktop(t testing.TB) {
	t.Helper()
	platformtest.StartDisplay(t)
	platformtest.RemoveSpeakers(t)
	t.Setenv("LANGUAGE", "en")
	t.Setenv("XDG_DATA_HOME", t.TempDir())
}

// launch starts the game, and gives the keyboard to its window, made the size of the canvas.
func launch(t *testing.T, arguments ...string) *game {
	t.Helper()
	g := &game{t: t, process: exec.Command(executable, arguments...), exited: make(chan struct{})}
	g.process.Stderr = &g.stderr
	must(t, g.process.Start())
	go func() {
		_ = g.process.Wait() // finish reads the status
		close(g.exited)
	}()
	t.Cleanup(func() {
		_ = g.process.Process.Kill() // fails only if it has gone already
		<-g.exited
		if t.Failed() {
			t.Logf("the game said: %s", &g.stderr)
		}
	})
	await(t, g.findWindow)
	g.xdotool("windowsize", g.window, "480", "270", "windowmove", g.window, "0", "0", "mousemove", "1500", "900", "windowfocus", "--sync", g.window)
	return g
}

// findWindow succeeds once the game has loaded: until then SDL may still replace its window.
func (g *game) findWindow() error {
	if g.hasExited() {
		g.t.Fatal("the game did not start")
	}
	found, err := exec.Command("xdotool", "search", "--onlyvisible", "--name", "^Three Roads").Output()
	if g.window = strings.TrimSpace(string(found)); err != nil {
		return fmt.Errorf("no window: %w", err)
	}
	if title := g.title(); title == "" || strings.HasSuffix(title, "Loading") {
		return fmt.Errorf("still at %q", title)
	}
	return nil
}

func (g *game) xdotool(arguments ...string) { platformtest.Run(g.t, "xdotool", arguments...) }

func (g *game) title() string {
	title, _ := exec.Command("xdotool", "getwindowname", g.window).Output() // a window that has gone has none
	return strings.TrimSpace(string(title))
}

func (g *game) hasExited() bool {
	select {
	case <-g.exited:
		return true
	default:
		return false
	}
}

// finish waits for a clean exit, and returns what the game wrote to stderr.
func (g *game) finish() string {
	g.t.Helper()
	await(g.t, func() error {
		if !g.hasExited() {
			return fmt.Errorf("still running, at %q", g.title())
		}
		return nil
	})
	if !g.process.ProcessState.Success() {
		g.t.Fatalf("the game ended with %v", g.process.ProcessState)
	}
	return g.stderr.String()
}

func (g *game) stop(signal os.Signal) string {
	g.t.Helper()
	must(g.t, g.process.Process.Signal(signal))
	return g.finish()
}

// keysyms is the keyboard's default key for each thing that the tests do.
var keysyms = map[deed]string{
	confirm: "Return", back: "Escape", pause: "Escape", jump: "space", right: "Right", up: "Up", down: "Down",
}

func (g *game) tap(what deed)     { g.xdotool("key", keysyms[what]) }
func (g *game) hold(what deed)    { g.xdotool("keydown", keysyms[what]) }
func (g *game) release(what deed) { g.xdotool("keyup", keysyms[what]) }

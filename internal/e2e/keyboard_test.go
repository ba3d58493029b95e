package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/store"
)

func TestKeysLeadFromTheTitleThroughEachWorldAndBack(t *testing.T) {
	newDesktop(t)
	dir, screen := t.TempDir(), watchScreen(t)
	g := launch(t, "--data-dir", dir, "--record", filepath.Join(dir, "walk.replay"))
	walker{g, t, screen.letTicksPass, screen.expect}.walk()
	g.finish()
	checkWalk(t, dir)
	saved := store.Open(dir, store.Options{})
	defer saved.Close()
	if boards, err := saved.Boards(); !slices.ContainsFunc(boards, func(k board.Key) bool { return k.World == level.Runner }) {
		t.Errorf("the runner's score was not ranked: %v (%v)", boards, err)
	}
}

func TestASignalClosesASilentGameAndKeepsTheRecording(t *testing.T) {
	newDesktop(t)
	screen := watchScreen(t)
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, os.Interrupt} {
		path := filepath.Join(t.TempDir(), "run.replay")
		g := launch(t, "play", "platformer", "--seed", "5", "--record", path)
		screen.expect("platformer")
		g.hold(right)
		screen.letTicksPass(15)
		said := g.stop(signal)
		g.release(right)
		if !strings.Contains(said, "playing in silence") {
			t.Errorf("with no audio device the game said %q", said)
		}
		if recorded, travel, pressed := verified(t, path); recorded.Seed != 5 || travel < 8 || pressed != command.Right {
			t.Errorf("%v: seed %d, %d px travelled, buttons %b", signal, recorded.Seed, travel, pressed)
		}
	}
}

func TestAJumpIsHeard(t *testing.T) {
	newDesktop(t)
	heard, screen := platformtest.CaptureSound(t), watchScreen(t)
	peak := func() (loudest int) {
		for _, frame := range heard() {
			loudest = max(loudest, int(frame[0]))
		}
		return loudest
	}
	g := launch(t, "play", "platformer")
	screen.expect("platformer")
	before := peak()
	g.tap(jump)
	await(t, func() error {
		if now := peak(); now < before+500 {
			return fmt.Errorf("the loudest sample went from %d to %d", before, now)
		}
		return nil
	})
	g.stop(syscall.SIGTERM)
}

func TestTheChosenLanguageOutlastsTheSessionAndYieldsToTheFlag(t *testing.T) {
	newDesktop(t)
	g := launch(t)
	for _, what := range []deed{down, down, confirm, up, up, right} {
		g.tap(what)
	}
	expectTitle(t, g, " - Opciones")
	g.stop(syscall.SIGTERM)
	for title, flags := range map[string][]string{" - La Fuga del Seto": nil, " - A Fuga da Sebe": {"--lang", "gl"}} {
		g = launch(t, append([]string{"play", "runner"}, flags...)...)
		expectTitle(t, g, title)
		g.stop(syscall.SIGTERM)
	}
}

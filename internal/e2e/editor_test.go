package e2e

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"

	"threeroads/internal/level"
)

func (g *game) reach(title string) {
	g.t.Helper()
	await(g.t, func() error {
		if now := g.title(); now != "Three Roads - "+title {
			return fmt.Errorf("at %q, want %q", now, title)
		}
		return nil
	})
}

// drag presses the left button at one pixel of the window, and lets go at another. launch makes those the canvas's.
// It rests after each step, as a hand does: raylib reads the buttons only once a frame.
func (g *game) drag(fromX, fromY, toX, toY int) {
	n := strconv.Itoa
	g.xdotool("mousemove", n(fromX), n(fromY), "mousedown", "1", "sleep", "0.1", "mousemove", n(toX), n(toY), "sleep", "0.1", "mouseup", "1", "sleep", "0.1")
}

func (g *game) click(x, y int) { g.drag(x, y, x, y) }

// cell is the middle of a cell of a new dungeon, as the editor first shows it.
func cell(column, row int) (x, y int) { return 22 + 16*column + 8, 22 + 16*row + 8 }

// buildWall makes a new dungeon, with a wall from top to bottom of the view between its start and its stairs.
func (g *game) buildWall() {
	g.reach("New level")
	g.xdotool("key", "Return")
	g.reach("Level editor")
	x, top := cell(10, 3)
	_, bottom := cell(10, 13)
	g.drag(x, top, x, bottom)
	g.reach("Level editor (unsaved)")
}

func TestALevelIsBuiltSavedReopenedAndWon(t *testing.T) {
	newDesktop(t)
	dir := t.TempDir()
	g := launch(t, "edit", "--data-dir", dir)
	g.buildWall()
	g.click(415, 30) // the palette's things
	g.click(415, 52) // the coin
	g.click(cell(6, 8))
	g.xdotool("key", "e")
	for row := 7; row <= 8; row++ { // a way through
		left, y := cell(10, row)
		g.drag(left, y, left+16, y)
	}
	g.xdotool("key", "ctrl+s")
	g.reach("Level editor")
	g.stop(syscall.SIGTERM)

	path := filepath.Join(dir, "levels", "my-level.tmx")
	saved, err := level.Load(path)
	must(t, err)
	wall, gap := saved.Cells[5*saved.Width+10], saved.Cells[8*saved.Width+10]
	if wall != level.Solid || gap != level.Open || !slices.ContainsFunc(saved.Objects, func(o level.Object) bool { return o.Class == "coin" }) {
		t.Fatalf("the wall is %v and its gap %v, among %+v", wall, gap, saved.Objects)
	}

	g = launch(t, "edit", path, "--data-dir", dir)
	g.reach("Level editor")
	g.click(435, 11) // Play
	g.reach("Playtest")
	g.hold(right)
	g.reach("Victory")
	g.release(right)
	g.reach("Level editor")
	g.stop(syscall.SIGTERM)

	record := filepath.Join(dir, "run.replay")
	g = launch(t, "play", path, "--data-dir", t.TempDir(), "--record", record)
	g.hold(right)
	g.reach("Spirit Tower - Victory")
	g.release(right)
	g.stop(syscall.SIGTERM)
	if run, _, _ := verified(t, record); run.Result.Coins != 1 {
		t.Errorf("the run ended with %+v", run.Result)
	}
}

// copies counts the levels in a data folder's recovery folder.
func copies(dir string) int {
	maps, _ := filepath.Glob(filepath.Join(dir, "recovery", "*.tmx"))
	return len(maps)
}

func TestWorkOutlivesAKillAndASecondSignalAndTheFirstAsksAboutIt(t *testing.T) {
	newDesktop(t)
	dir := t.TempDir()
	g := launch(t, "edit", "--data-dir", dir)
	g.buildWall()
	await(t, func() error {
		if copies(dir) == 0 {
			return errors.New("there is no autosave")
		}
		return nil
	})
	must(t, g.process.Process.Kill())
	<-g.exited

	recoverAndSignal := func() {
		g = launch(t, "edit", "--data-dir", dir)
		g.reach("Unsaved work")
		g.xdotool("key", "Return")
		g.reach("Level editor (unsaved)")
		must(t, g.process.Process.Signal(syscall.SIGTERM))
		g.reach("Save your changes?")
	}
	recoverAndSignal()
	g.stop(syscall.SIGTERM)
	recoverAndSignal()
	g.xdotool("key", "Return")
	g.finish()
	saved, err := level.Load(filepath.Join(dir, "levels", "my-level.tmx"))
	must(t, err)
	if saved.Cells[3*saved.Width+10] != level.Solid || copies(dir) > 0 {
		t.Errorf("the wall was lost, or %d copies were left", copies(dir))
	}
}

package recovery

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/edit"
	"threeroads/internal/tiled"
)

func newDocument() *edit.Document {
	return edit.New(&tiled.Map{Width: 4, Height: 4, TileWidth: 16, TileHeight: 16})
}

func addCoin(d *edit.Document) {
	d.Add(edit.Thing{Class: "coin", Feet: image.Pt(8, 14)})
	d.Commit()
}

func keep(t *testing.T, folder string) *Keeper {
	k := Keep(New(folder))
	t.Cleanup(func() { _ = k.Discard() }) // so that its folder can be removed
	return k
}

// pass lets ticks go by, and each write finish.
func pass(t *testing.T, k *Keeper, d *edit.Document, ticks int) {
	t.Helper()
	for range ticks {
		if err := errors.Join(k.Tick(d, "home.tmx"), k.wait()); err != nil {
			t.Fatal(err)
		}
	}
}

// keptCoins is what a new session would find after a kill, or -1 for no copy.
func keptCoins(t *testing.T, folder string) int {
	t.Helper()
	after := t.TempDir() // the same files, which nothing holds locked
	if err := os.CopyFS(after, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	copies := List(after)
	if len(copies) == 0 {
		return -1
	}
	m, origin, err := copies[0].Read()
	if err != nil || origin != "home.tmx" || len(copies) > 1 {
		t.Fatalf("%d copies, from %q: %v", len(copies), origin, err)
	}
	return len(edit.New(m).Things())
}

func TestThereIsACopyAfterAPauseExactlyWhileThereAreUnsavedChanges(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		folder, d := t.TempDir(), newDocument()
		k := keep(t, folder)
		for _, do := range rapid.SliceOfN(rapid.SampledFrom([]func(){func() { addCoin(d) }, d.Undo, d.Redo, d.MarkSaved}), 1, 6).Draw(r, "deeds") {
			do()
			pass(t, k, d, pauseTicks+1)
			want := -1
			if d.Dirty() {
				want = len(d.Things())
			}
			if got := keptCoins(t, folder); got != want {
				r.Fatalf("the copy has %d coins, want %d", got, want)
			}
		}
	})
}

func TestWorkWithoutAPauseIsKeptToo(t *testing.T) {
	folder, d := t.TempDir(), newDocument()
	k := keep(t, folder)
	for range longestTicks {
		addCoin(d)
		pass(t, k, d, 1)
	}
	if got := keptCoins(t, folder); got != longestTicks {
		t.Errorf("the copy has %d coins", got)
	}
}

func TestACopyThatCannotBeWrittenIsReported(t *testing.T) {
	file, d := filepath.Join(t.TempDir(), "file"), newDocument()
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if addCoin(d); Keep(New(file)).Flush(d, "") == nil {
		t.Error("a copy was written inside a file")
	}
}

func TestACopyIsOfferedOnlyWhileNoEditorHasIt(t *testing.T) {
	folder, d := t.TempDir(), newDocument()
	first := keep(t, folder)
	addCoin(d)
	if err := first.Flush(d, ""); err != nil || len(List(folder)) != 0 {
		t.Fatalf("a running editor's copy is offered (%v)", err)
	}
	_ = first.place.lock.Unlock() // as the system does when it dies
	second, third := List(folder)[0], List(folder)[0]
	if second.Claim() != nil || !errors.Is(third.Discard(), ErrInUse) || len(List(folder)) != 0 || !second.exists() {
		t.Error("a copy that one editor recovered was left open to another")
	}
	err := second.Discard()
	if left, _ := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("discarding left %v (%v)", left, err)
	}
}

package watch

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

func TestEachSaveIsReportedOnceAndADeletionNotAtAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "map.tmx")
	file := New(path)
	expect := func(err error, want int) {
		t.Helper()
		changes := 0
		for range 5 * every {
			if file.Changed() {
				changes++
			}
		}
		if err != nil || changes != want {
			t.Fatalf("%d changes, want %d (%v)", changes, want, err)
		}
	}
	expect(nil, 0)
	expect(os.WriteFile(path, []byte("a"), 0o600), 1)
	expect(os.WriteFile(path, []byte("ab"), 0o600), 1)
	expect(os.Remove(path), 0)
}

func TestASaveOfAnyOfManyFilesIsReported(t *testing.T) {
	folder := t.TempDir()
	var paths []string
	for i := range 2*every + 1 {
		paths = append(paths, filepath.Join(folder, strconv.Itoa(i)))
	}
	files := New(paths...)
	for _, path := range paths {
		err, changed := os.WriteFile(path, []byte("a"), 0o600), false
		for range 2 * every {
			changed = files.Changed() || changed
		}
		if err != nil || !changed {
			t.Fatalf("%s went unnoticed (%v)", path, err)
		}
	}
}

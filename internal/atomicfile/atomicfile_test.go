package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestANewFileHasTheUsualPermissionsAndAPrivateOneStaysPrivate(t *testing.T) {
	folder := t.TempDir()
	usual, fresh, private := filepath.Join(folder, "usual"), filepath.Join(folder, "fresh"), filepath.Join(folder, "private")
	if err := errors.Join(os.WriteFile(usual, nil, 0o666), os.WriteFile(private, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	modeOf := func(path string) os.FileMode {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		return info.Mode()
	}
	for path, want := range map[string]os.FileMode{fresh: modeOf(usual), private: modeOf(private)} {
		if err := Write(path, []byte("new")); err != nil || modeOf(path) != want {
			t.Errorf("%s has mode %v, want %v: %v", path, modeOf(path), want, err)
		}
	}
}

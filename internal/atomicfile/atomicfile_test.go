package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestALinkIsWrittenThroughAndAPipeIsRefused(t *testing.T) {
	dir := t.TempDir()
	file, link, pipe := filepath.Join(dir, "file"), filepath.Join(dir, "link"), filepath.Join(dir, "pipe")
	if err := errors.Join(Write(file, []byte("old")), os.Symlink(file, link), syscall.Mkfifo(pipe, 0o600), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(file); string(got) != "new" {
		t.Errorf("the file holds %q (%v)", got, err)
	}
	if Write(pipe, nil) == nil {
		t.Error("the pipe was not refused")
	}
	for path, kind := range map[string]fs.FileMode{link: fs.ModeSymlink, pipe: fs.ModeNamedPipe} {
		if info, err := os.Lstat(path); err != nil || info.Mode().Type() != kind {
			t.Errorf("%s was replaced (%v)", path, err)
		}
	}
}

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

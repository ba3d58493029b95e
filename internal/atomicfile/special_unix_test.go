//go:build unix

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

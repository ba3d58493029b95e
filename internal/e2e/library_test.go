//go:build linux && !raylib

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/platform/platformtest"
)

func TestOnlyDrawingNeedsSDL(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "libSDL2-2.0.so.0"), nil, 0o600))
	t.Setenv("LD_LIBRARY_PATH", folder) // the loader finds that empty file first, and gives up
	platformtest.Run(t, executable, "level", "list")
	output, err := exec.Command(executable, "shot", "title", "-o", filepath.Join(folder, "a.png")).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "drawing needs SDL 2.26") {
		t.Errorf("%v: %s", err, output)
	}
}

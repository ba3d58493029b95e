package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAGeneratedFloorIsAMapThatCanBeWon(t *testing.T) {
	floor, proof := filepath.Join(t.TempDir(), "floor.tmx"), filepath.Join(t.TempDir(), "floor.replay")
	succeed(t, "level", "generate", "--seed", "4", "--floor", "2", "-o", floor)
	if said := succeed(t, "level", "solve", floor, "-o", proof); !strings.Contains(said, "won") {
		t.Error(said)
	}
	if status, _, stderr := run("level", "generate", "--floor", "0", "-o", floor); status != 1 || !strings.Contains(stderr, "numbered from 1") {
		t.Errorf("floor 0: status %d: %s", status, stderr)
	}
}

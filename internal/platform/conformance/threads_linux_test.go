package conformance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

func TestSoftwareOpenGLStartsNoThreadsByDefault(t *testing.T) {
	platformtest.StartDisplay(t)
	t.Setenv("LP_NUM_THREADS", "")
	platformtest.OpenWith(t, platform.Config{Scale: 1}).Present()
	threads, err := filepath.Glob("/proc/self/task/*/comm")
	if err != nil || len(threads) == 0 {
		t.Fatalf("found %d threads (%v)", len(threads), err)
	}
	for _, thread := range threads {
		if name, _ := os.ReadFile(thread); strings.HasPrefix(string(name), "llvmpipe") { // one that has just ended has no name
			t.Errorf("there is a thread called %s", name)
		}
	}
}

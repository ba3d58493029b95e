package e2e

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"threeroads/internal/replay"
)

func TestAFatalSignalLeavesALogAndAReplayAndTheNextLaunchSaysWhere(t *testing.T) {
	newDesktop(t)
	crashes := filepath.Join(os.Getenv("XDG_DATA_HOME"), "threeroads", "crashes")
	g := launch(t, "play", "platformer")
	var played string
	await(t, func() error {
		files, _ := filepath.Glob(filepath.Join(crashes, "*.replay")) // the pattern is sound
		if len(files) == 0 {
			return errors.New("no journal yet")
		}
		played = files[0]
		_, err := replay.Load(played)
		return err
	})
	must(t, g.process.Process.Signal(syscall.SIGSEGV))
	<-g.exited

	log := strings.TrimSuffix(played, ".replay") + ".log"
	trace, err := os.ReadFile(log)
	if err != nil || !strings.Contains(string(trace), "SIGSEGV") || !strings.Contains(g.stderr.String(), filepath.Base(log)) {
		t.Errorf("the log (%v) holds:\n%s", err, trace)
	}
	if said, err := exec.Command(executable, "replay", "verify", played).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, said)
	}

	g = launch(t)
	await(t, func() error {
		if !strings.HasSuffix(g.title(), "The game crashed") {
			return errors.New("it is at " + g.title())
		}
		return nil
	})
	said := g.stop(syscall.SIGTERM)
	if left, err := os.ReadDir(crashes); len(left) != 2 || !strings.Contains(said, log) || !strings.Contains(said, played) {
		t.Errorf("%v are left (%v)", left, err)
	}
}

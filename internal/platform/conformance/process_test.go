package conformance

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
	"threeroads/internal/platform/platformtest"
)

// roleVariable makes the test binary play a small game instead, for the rules that are about a whole process.
const roleVariable = "CONFORMANCE_ROLE"

func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	window, err := backend.Open(platform.Config{Hidden: role == "hidden", Scale: 1})
	if err != nil {
		fmt.Printf("no display: %v\n%v", errors.Is(err, platform.ErrNoDisplay), err)
		return
	}
	defer window.Close()
	window.Poll()
	window.FreeTexture(must(window.NewTarget(8, 8)))
	window.Rumble(1, 1, 1, 10)
	window.Present()
	if signal, given := signals[role]; given {
		_ = must(os.FindProcess(os.Getpid())).Signal(signal) // the test sees whether it worked
		time.Sleep(patience)
	}
}

var signals = map[string]syscall.Signal{"interrupted": syscall.SIGINT, "terminated": syscall.SIGTERM}

func play(t *testing.T, role string) (output string, err error) {
	t.Setenv(roleVariable, role)
	printed, err := exec.Command(os.Args[0]).CombinedOutput()
	return string(printed), err
}

func TestNoDisplayIsAClearError(t *testing.T) {
	platformtest.RemoveDisplay(t)
	if output, err := play(t, "visible"); err != nil || !strings.HasPrefix(output, "no display: true") {
		t.Errorf("%v: %q", err, output)
	}
}

func TestAHiddenWindowNeedsNoDisplayOrSaysThatItDoes(t *testing.T) {
	platformtest.RemoveDisplay(t)
	output, err := play(t, "hidden")
	if err != nil || backend.HiddenNeedsDisplay != strings.Contains(output, "needs a display") ||
		backend.HiddenNeedsDisplay != strings.Contains(output, "no display: true") {
		t.Errorf("%v: %q", err, output)
	}
}

func TestTheBackEndPrintsNothing(t *testing.T) {
	platformtest.StartDisplay(t)
	if output, err := play(t, "visible"); err != nil || output != "" {
		t.Errorf("%v: %q", err, output)
	}
}

func TestSignalsAreNotSwallowed(t *testing.T) {
	platformtest.StartDisplay(t)
	for role, signal := range signals {
		if output, err := play(t, role); err == nil || err.Error() != "signal: "+signal.String() {
			t.Errorf("%s: %v: %q", role, err, output)
		}
	}
}

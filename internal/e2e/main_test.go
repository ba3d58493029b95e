package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	_ "threeroads/internal/cli" // so that a change to the game discards cached results
	"threeroads/internal/platform/backend"
)

// patience is how long any one condition may take, on however busy a machine.
const patience = 60 * time.Second

// executable is the game, built once with the back end that these tests were built for.
var executable string

func TestMain(m *testing.M) {
	status, err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

func buildAndRun(m *testing.M) (status int, err error) {
	// The tests' runs must never reach a developer's own shared database.
	if err := os.Unsetenv("THREEROADS_DB"); err != nil {
		return 1, err
	}
	dir, err := os.MkdirTemp("", "threeroads-e2e")
	if err != nil {
		return 1, err
	}
	executable = filepath.Join(dir, "threeroads")
	output, err := exec.Command("go", "build", "-tags", backend.Name, "-o", executable, "threeroads").CombinedOutput()
	if err != nil {
		return 1, errors.Join(fmt.Errorf("building the game: %w\n%s", err, output), os.RemoveAll(dir))
	}
	return m.Run(), os.RemoveAll(dir)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// await polls until check returns nil, and fails with its last complaint if it never does.
func await(t testing.TB, check func() error) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

package platformtest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// The size of the screen that StartDisplay makes, in pixels.
const (
	ScreenWidth  = 1600
	ScreenHeight = 1000
)

// StartDisplay runs an X server for this test alone, and points the environment at it and away from the desktop.
func StartDisplay(tb testing.TB) {
	tb.Helper()
	StartDisplayOfSize(tb, ScreenWidth, ScreenHeight)
}

// StartDisplayOfSize is StartDisplay with another screen.
func StartDisplayOfSize(tb testing.TB, width, height int) {
	tb.Helper()
	needLinux(tb)
	tb.Setenv("LP_NUM_THREADS", "0") // so that other programs on it draw as the game does
	// Without -noreset the server forgets its keyboard layout whenever its last client leaves.
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
		"-screen", "0", fmt.Sprintf("%dx%dx24", width, height))
	output, err := server.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	Start(tb, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		tb.Fatalf("Xvfb did not start: %v", err)
	}
	tb.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	tb.Setenv("SDL_VIDEODRIVER", "x11")
	tb.Setenv("XDG_SESSION_TYPE", "x11") // GLFW goes by this
}

// RemoveDisplay leaves a test, and the programs that it starts, with no display to find.
func RemoveDisplay(tb testing.TB) {
	tb.Helper()
	for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "SDL_VIDEODRIVER"} {
		tb.Setenv(name, "") // so that it is put back afterwards
		if err := os.Unsetenv(name); err != nil {
			tb.Fatal(err)
		}
	}
	tb.Setenv("XDG_RUNTIME_DIR", tb.TempDir()) // where Wayland looks when it is not told
}

// Start runs a program until the test ends.
func Start(tb testing.TB, program *exec.Cmd) {
	tb.Helper()
	if err := program.Start(); err != nil {
		tb.Fatalf("%v (make test installs what the tests need)", err)
	}
	tb.Cleanup(func() {
		_ = program.Process.Signal(os.Interrupt) // fails only if it has gone already
		_ = program.Wait()
	})
}

// Run runs a tool such as xdotool on the test's display, and returns what it prints.
func Run(tb testing.TB, tool string, arguments ...string) string {
	tb.Helper()
	output, err := exec.Command(tool, arguments...).CombinedOutput()
	if err != nil {
		tb.Fatalf("%s %s: %v\n%s", tool, strings.Join(arguments, " "), err, output)
	}
	return strings.TrimSpace(string(output))
}

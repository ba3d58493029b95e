// Package platformtest gives tests a real window, a private X display, and hands to work it with.
package platformtest

import (
	"runtime"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/platform/backend"
)

// Open opens a hidden window until the test ends. Use it from that test's goroutine, and not in parallel tests.
func Open(tb testing.TB) platform.Window {
	tb.Helper()
	if backend.HiddenNeedsDisplay {
		StartDisplay(tb)
	}
	return OpenWith(tb, platform.Config{Hidden: true, Scale: 1})
}

// OpenWith opens a window until the test ends. Call StartDisplay before opening one that is not hidden.
func OpenWith(tb testing.TB, config platform.Config) platform.Window {
	tb.Helper()
	needLinux(tb)
	window, err := backend.Open(config)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(window.Close)
	return window
}

func needLinux(tb testing.TB) {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip("tests that open a window run on Linux, which has Xvfb and lets any thread open one")
	}
}

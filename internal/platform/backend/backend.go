// Package backend opens a window on the back end that was built: SDL, or raylib with the build tag raylib.
package backend

import (
	"cmp"
	"os"
	"runtime"

	"threeroads/internal/platform"
)

// macOS opens windows only from the first thread, and main stays on it only if it is claimed this early.
func init() { runtime.LockOSThread() }

// rasteriserThreads is how many threads Mesa draws with where there is no graphics card. With any, it can free a fence
// that one of them is still unlocking, which corrupts the heap and, on a busy machine, now and then crashes the game.
const rasteriserThreads = "LP_NUM_THREADS"

// Open opens the window. With no display to show it on, the error wraps platform.ErrNoDisplay.
func Open(config platform.Config) (platform.Window, error) {
	if err := os.Setenv(rasteriserThreads, cmp.Or(os.Getenv(rasteriserThreads), "0")); err != nil {
		return nil, err
	}
	return open(config)
}

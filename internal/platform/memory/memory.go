// Package memory hands back to the system what only loading needed.
package memory

import "runtime/debug"

// Release frees the garbage in Go's heap and in C's. It takes some milliseconds, so call it beside the game.
func Release() {
	debug.FreeOSMemory()
	trimC()
}

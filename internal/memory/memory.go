// Package memory hands back to the system what only loading needed.
package memory

import "runtime/debug"

// Release frees the heap's garbage and, on Linux, unmaps the executable's pages: those that are still in use come
// back from the system's cache as they are touched. It takes some milliseconds, so call it beside the game.
func Release() error {
	debug.FreeOSMemory()
	return unmapExecutable()
}

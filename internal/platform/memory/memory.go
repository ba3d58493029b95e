// Package memory hands back to the system what only loading needed.
package memory

import "runtime/debug"

// Release frees the heap's garbage. On Linux it also trims C's heap, and unmaps the code and constants of the executable
// and its libraries, most of which served once, to start up: what is still in use comes back from the system's cache as
// it is touched. It takes some milliseconds, so call it beside the game.
func Release() error {
	debug.FreeOSMemory()
	return releaseOutsideGo()
}

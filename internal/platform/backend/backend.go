// Package backend opens a window on the back end that was built: SDL, or raylib with the build tag raylib.
package backend

import "runtime"

// macOS opens windows only from the first thread, and main stays on it only if it is claimed this early.
func init() { runtime.LockOSThread() }

//go:build !raylib && !linux

package sdl

// loadLibrary has nothing to do where SDL is linked in.
func loadLibrary() error { return nil }

//go:build !raylib

package sdl

/*
#cgo LDFLAGS: -Wl,--as-needed -ldl
const char *load_library(void);
*/
import "C"

import "fmt"

// loadLibrary must succeed before any call to SDL. See library_linux.c.
func loadLibrary() error {
	if cause := C.load_library(); cause != nil {
		return fmt.Errorf("drawing needs SDL 2.26 or later in the 2 series (on Debian, the package libsdl2-2.0-0): %s", C.GoString(cause))
	}
	return nil
}

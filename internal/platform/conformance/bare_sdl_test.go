//go:build !raylib

package conformance

import "threeroads/internal/platform/sdl/bare"

var newBare = bare.New

//go:build !raylib

package backend

import (
	"threeroads/internal/platform"
	"threeroads/internal/platform/sdl"
)

// Name is the back end that was built.
const Name = "sdl"

func open(config platform.Config) (platform.Window, error) { return sdl.Open(config) }

// HiddenNeedsDisplay says whether even a hidden window needs a display.
const HiddenNeedsDisplay = false

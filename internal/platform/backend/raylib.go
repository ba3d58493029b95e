//go:build raylib

package backend

import (
	"threeroads/internal/platform"
	"threeroads/internal/platform/raylib"
)

// Name is the back end that was built.
const Name = "raylib"

// Open opens the window. With no display to show it on, the error wraps platform.ErrNoDisplay.
func Open(config platform.Config) (platform.Window, error) { return raylib.Open(config) }

// HiddenNeedsDisplay says whether even a hidden window needs a display.
const HiddenNeedsDisplay = true

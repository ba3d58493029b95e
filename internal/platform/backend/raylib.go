//go:build raylib

package backend

import (
	"threeroads/internal/platform"
	"threeroads/internal/platform/raylib"
)

// Name is the back end that was built.
const Name = "raylib"

func open(config platform.Config) (platform.Window, error) { return raylib.Open(config) }

// HiddenNeedsDisplay says whether even a hidden window needs a display.
const HiddenNeedsDisplay = true

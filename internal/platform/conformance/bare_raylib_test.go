//go:build raylib

package conformance

import "threeroads/internal/platform/raylib/bare"

var newBare = bare.New

// Package ruin paints the Lost Templar's ruins.
package ruin

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(_ *paint.Page) {}

// Package teis paints the town of Teis.
package teis

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(_ *paint.Page) {}

// Package coast paints the coast of the Hedge Run.
package coast

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(_ *paint.Page) {}

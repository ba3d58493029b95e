// Package tower paints the Spirit Tower.
package tower

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(_ *paint.Page) {}

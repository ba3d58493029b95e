// Package common paints what every scene shares.
package common

import "threeroads/internal/art/paint"

// Paint adds the page's painted sprites to its source sprites.
func Paint(_ *paint.Page) {}

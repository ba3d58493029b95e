package hud

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
)

// BadgeSize is the width and height of a player's badge.
const BadgeSize = 13

// PlayerColor is the colour that goes with a player, counting from 0. It never stands alone: see [Kit.Badge].
func PlayerColor(number int) gfx.Color {
	return [...]gfx.Color{gfx.RGB(0xf7bd3f), gfx.RGB(0x8fdcf4)}[number]
}

// Badge draws a player's number by its top left: player one's on a square, and player two's on a diamond.
func (k *Kit) Badge(number int, at image.Point) {
	const half = BadgeSize / 2
	shape := func(grown int, color gfx.Color) {
		for y := -half - grown; y <= half+grown; y++ {
			reach := half - 1 + grown
			if number > 0 {
				reach = min(half, half+1-max(y, -y)) + grown
			} else if max(y, -y) > reach {
				continue
			}
			k.canvas.Fill(gfx.Box(at.X+half-reach, at.Y+half+y, 2*reach+1, 1), color)
		}
	}
	shape(1, Plain().Edge)
	shape(0, PlayerColor(number))
	k.numerals.DrawNumber(k.canvas, number+1, 1, at.Add(image.Pt(half+1, half-k.numerals.Height/2)), text.Style{Color: Plain().Edge, Align: text.Centre})
}

// Package paint is the kit that the atlas painters work with: palette colours,
// layers, sprite sources and landscape brushes. It runs under go generate and
// never in the game. Everything is seeded, so the same sources give the same pixels.
package paint

import (
	"fmt"
	"image/color"

	"threeroads/internal/palette"
)

// Color is a palette key such as 'k', or the result of RGB, Mix or Alpha.
type Color uint64

// Erase is the colour that clears the pixels it is painted on.
const Erase Color = 0

// literal marks a Color whose low 32 bits are its alpha, red, green and blue.
const literal Color = 1 << 32

// White is pure white, for sprites that the game tints.
const White = literal | 0xffffffff

// RGB is an opaque colour from outside the palette, for light and mist.
func RGB(r, g, b uint8) Color { return fromNRGBA(color.NRGBA{r, g, b, 255}) }

func fromNRGBA(c color.NRGBA) Color {
	return literal | Color(c.A)<<24 | Color(c.R)<<16 | Color(c.G)<<8 | Color(c.B)
}

// NRGBA returns the colour's channels. A key that the palette lacks is a
// mistake in a painter's code, and panics.
func (c Color) NRGBA() color.NRGBA {
	if c == Erase || c >= literal {
		return color.NRGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)}
	}
	channels, ok := palette.Color(rune(c))
	if !ok {
		panic(fmt.Sprintf("paint: %q is not in the palette", rune(c)))
	}
	return channels
}

// Mix is the colour t of the way, 0 to 1, from a to b.
func Mix(a, b Color, t float64) Color {
	p, q := a.NRGBA(), b.NRGBA()
	return fromNRGBA(color.NRGBA{lerp(p.R, q.R, t), lerp(p.G, q.G, t), lerp(p.B, q.B, t), lerp(p.A, q.A, t)})
}

// Alpha is c with its opacity scaled by a, 0 to 1.
func Alpha(c Color, a float64) Color {
	channels := c.NRGBA()
	channels.A = lerp(0, channels.A, a)
	return fromNRGBA(channels)
}

func lerp(a, b uint8, t float64) uint8 {
	return channel(float64(a) + (float64(b)-float64(a))*t)
}

func channel(v float64) uint8 { return uint8(max(0, min(255, v+.5))) }

// Ramp turns palette keys, such as "klmn", into colours.
func Ramp(keys string) []Color {
	ramp := make([]Color, 0, len(keys))
	for _, key := range keys {
		ramp = append(ramp, Color(key))
	}
	return ramp
}

// BlendRamp is Ramp with a half step between each pair, for wide gradients.
func BlendRamp(keys string) []Color {
	var ramp []Color
	for i, c := range Ramp(keys) {
		if i > 0 {
			ramp = append(ramp, Mix(ramp[len(ramp)-1], c, .5))
		}
		ramp = append(ramp, c)
	}
	return ramp
}

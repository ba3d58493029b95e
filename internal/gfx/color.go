package gfx

import "threeroads/internal/palette"

// Color is a colour with straight alpha.
type Color struct{ R, G, B, A uint8 }

// RGB returns the opaque colour 0xrrggbb.
func RGB(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// White returns opaque white, the tint that changes nothing.
func White() Color { return RGB(0xffffff) }

// UnmarshalText reads "#rrggbb" or "#rrggbbaa".
func (c *Color) UnmarshalText(text []byte) error {
	parsed, err := palette.ParseHex(string(text))
	*c = Color(parsed)
	return err
}

// Or returns fallback in place of the zero colour, which is one left unsaid.
func (c Color) Or(fallback Color) Color {
	if c == (Color{}) {
		return fallback
	}
	return c
}

// Alpha returns the colour with its opacity multiplied by a share from 0 to 1.
func (c Color) Alpha(share float64) Color {
	c.A = uint8(float64(c.A)*max(0, min(1, share)) + 0.5)
	return c
}

// Mix returns the colour that share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return Color{mix(c.R, other.R), mix(c.G, other.G), mix(c.B, other.B), mix(c.A, other.A)}
}

// Times returns the colour tinted by another.
func (c Color) Times(tint Color) Color {
	times := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / 255) }
	return Color{times(c.R, tint.R), times(c.G, tint.G), times(c.B, tint.B), times(c.A, tint.A)}
}

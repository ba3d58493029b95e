package stats

import (
	"fmt"

	"threeroads/internal/fixed"
)

// Size is written [width, height], in pixels.
type Size [2]Length

// Vec is the width and height.
func (s Size) Vec() fixed.Vec { return fixed.Vec{X: s[0].Num(), Y: s[1].Num()} }

// Offset is a length that may be negative.
type Offset fixed.Num

// UnmarshalText reads pixels.
func (o *Offset) UnmarshalText(text []byte) error {
	sign, digits := Offset(1), text
	if len(text) > 0 && text[0] == '-' {
		sign, digits = -1, text[1:]
	}
	if read(o, digits, maxLength, "pixels", one) != nil {
		return fmt.Errorf("%s is not a number from -%d to %[2]d pixels", text, maxLength)
	}
	*o *= sign
	return nil
}

// Box is written [left, top, right, bottom], in pixels from the feet of
// something that faces right. Up is negative.
type Box [4]Offset

// Fixed is the box, still relative to the feet.
func (b Box) Fixed() fixed.Box {
	return fixed.Box{
		Min: fixed.Vec{X: fixed.Num(b[0]), Y: fixed.Num(b[1])},
		Max: fixed.Vec{X: fixed.Num(b[2]), Y: fixed.Num(b[3])},
	}
}

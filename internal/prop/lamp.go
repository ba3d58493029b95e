package prop

import (
	"cmp"
	"fmt"
	"image/color"

	"threeroads/internal/palette"
	"threeroads/internal/scenery"
)

// lamp is a light or a halo, as data writes it.
type lamp struct {
	Color                     string
	Radius                    int
	Squash, Strength, Flicker float32
	Offset                    scenery.Offset

	rgb color.RGBA
}

func (l *lamp) finish() error {
	parsed, err := palette.ParseHex(l.Color)
	if err != nil {
		return err
	}
	if l.Radius <= 0 {
		return fmt.Errorf("the light of colour %s needs a radius", l.Color)
	}
	l.rgb = color.RGBA{parsed.R, parsed.G, parsed.B, 0xff}
	l.Squash, l.Strength = cmp.Or(l.Squash, 1), cmp.Or(l.Strength, 1)*float32(parsed.A)/0xff
	return nil
}

func (l lamp) place(on Placed) scenery.Lamp {
	return scenery.Lamp{
		At: l.Offset.From(on.Feet, on.Flip), Color: l.rgb, Radius: l.Radius,
		Squash: l.Squash, Strength: l.Strength, Flicker: l.Flicker,
	}
}

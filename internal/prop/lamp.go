package prop

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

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
	channels, err := hex.DecodeString(strings.TrimPrefix(l.Color, "#"))
	if err != nil || len(channels) < 3 || len(channels) > 4 {
		return fmt.Errorf("color %q is not #rrggbb or #rrggbbaa", l.Color)
	}
	if l.Radius <= 0 {
		return fmt.Errorf("the light of color %s needs a radius", l.Color)
	}
	l.rgb = color.RGBA{channels[0], channels[1], channels[2], 0xff}
	l.Squash, l.Strength = cmp.Or(l.Squash, 1), cmp.Or(l.Strength, 1)
	if len(channels) == 4 {
		l.Strength *= float32(channels[3]) / 0xff
	}
	return nil
}

func (l lamp) place(on Placed) scenery.Lamp {
	return scenery.Lamp{
		At: l.Offset.From(on.Feet, on.Flip), Color: l.rgb, Radius: l.Radius,
		Squash: l.Squash, Strength: l.Strength, Flicker: l.Flicker,
	}
}

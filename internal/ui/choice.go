package ui

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
)

// The interface's sounds, from resources/sounds.
const (
	SoundMove    = "menu_move"
	SoundConfirm = "menu_confirm"
	SoundBack    = "menu_back"
)

// Choice is a selection among boxes on the screen, by keys, pad or mouse.
type Choice struct {
	Boxes    []image.Rectangle
	Across   bool // the boxes lie left to right, and not top to bottom
	Selected int
}

// Update moves the selection, wrapping at the ends, and reports whether it was confirmed or clicked.
func (c *Choice) Update(in input.Frame, play func(sound string)) (chosen bool) {
	previous, next, was := input.MenuUp, input.MenuDown, c.Selected
	if c.Across {
		previous, next = input.MenuLeft, input.MenuRight
	}
	pointed := slices.IndexFunc(c.Boxes, in.Pointer.In)
	switch {
	case pointed >= 0 && (in.PointerMoved || in.Clicked):
		c.Selected = pointed
	case in.Pressed.Has(previous):
		c.Selected = gfx.Wrap(was-1, len(c.Boxes))
	case in.Pressed.Has(next):
		c.Selected = gfx.Wrap(was+1, len(c.Boxes))
	}
	if in.Pressed.Has(input.Confirm) || in.Clicked && pointed >= 0 {
		play(SoundConfirm)
		return true
	}
	if c.Selected != was {
		play(SoundMove)
	}
	return false
}

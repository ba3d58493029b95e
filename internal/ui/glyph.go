package ui

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/platform"
)

// glyphSize is the height of every glyph, and the width of the narrowest.
const glyphSize = 13

type glyphKey struct {
	control input.Control
	family  platform.PadFamily
}

// glyph shows a control: by its own picture, or else as a key cap.
type glyph struct {
	sprite *gfx.Sprite
	name   string // ID of the message for a key that types nothing
}

// familyPrefix starts the names of the pictures that differ from an Xbox pad's.
func familyPrefix(family platform.PadFamily) string {
	switch family {
	case platform.FamilyPlayStation:
		return "playstation_"
	case platform.FamilyNintendo:
		return "nintendo_"
	default:
		return ""
	}
}

func (k *Kit) findGlyph(key glyphKey) glyph {
	found, known := k.glyphs[key]
	if known {
		return found
	}
	name := key.control.String()
	found.name = "prompt.key." + name
	for _, picture := range []string{"prompt_" + name, "prompt_" + familyPrefix(key.family) + name} {
		if sprite, err := k.Sprites.Sprite(picture); err == nil {
			found.sprite = sprite
		}
	}
	k.glyphs[key] = found
	return found
}

// face is the picture or the key cap's label for an action on the device in use. It has neither if nothing is bound.
func (k *Kit) face(action input.Action) (picture *gfx.Sprite, label string) {
	device := k.Devices.InUse()
	control, bound := k.Devices.Prompt(action)
	if !bound {
		return nil, ""
	}
	found := k.findGlyph(glyphKey{control, device.Family})
	if found.sprite != nil {
		return found.sprite, ""
	}
	if key, isKey := control.Key(); isKey && k.KeyLabel(key) != "" {
		return nil, k.KeyLabel(key)
	}
	return nil, k.Words.Text(found.name)
}

func (k *Kit) glyphWidth(action input.Action) int {
	picture, label := k.face(action)
	switch {
	case picture != nil:
		return picture.Size.X
	case label != "":
		return max(glyphSize, k.Display.Width(label)+6)
	}
	return 0
}

func (k *Kit) drawGlyph(action input.Action, at image.Point) {
	picture, label := k.face(action)
	switch {
	case picture != nil:
		k.Canvas.Draw(picture, at, gfx.Style{})
	case label != "":
		box := gfx.Box(at.X, at.Y, k.glyphWidth(action), glyphSize)
		k.Canvas.NineSlice(k.keyCap, box, 3, gfx.Style{})
		k.Label(k.Display, label, box, text.Style{Color: ink, Align: text.Centre})
	}
}

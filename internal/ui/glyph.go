package ui

import (
	"image"
	"strings"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/platform"
)

// glyphSize is the height of every glyph at the usual size of text, and the width of the narrowest.
const glyphSize = 13

// GlyphHeight is that of every glyph, in pixels. It stays odd, so that a picture keeps its middle.
func (k *Kit) GlyphHeight() int { return (k.Display.Height + 6) | 1 }

// Glyph is a control as the pads of a family show it.
type Glyph struct {
	Control input.Control
	Family  platform.PadFamily
}

// face shows a control: by its own picture, or else by a label on a key cap.
type face struct {
	sprite *gfx.Sprite
	name   string // the ID of the message for a control that types nothing
}

// familyPrefix starts the names of the pictures and labels that differ from an Xbox pad's.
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

func (k *Kit) faceOf(glyph Glyph) face {
	found, known := k.faces[glyph]
	if known {
		return found
	}
	for _, name := range []string{glyph.Control.String(), familyPrefix(glyph.Family) + glyph.Control.String()} {
		if sprite, err := k.Sprites.Sprite("prompt_" + name); err == nil {
			found.sprite = sprite
		}
		if k.Words.Has("prompt.key." + name) {
			found.name = "prompt.key." + name
		}
	}
	k.faces[glyph] = found
	return found
}

// capLabel asks the layout each time, since it can change at any moment.
// Where the font cannot draw what a key types, the key goes by its name in the US.
func (k *Kit) capLabel(glyph Glyph) string {
	if name := k.faceOf(glyph).name; name != "" {
		return k.Words.Text(name)
	}
	key, _ := glyph.Control.Key()
	if label := k.KeyLabel(key); label != "" && !strings.ContainsFunc(label, func(r rune) bool { return !k.Display.Has(r) }) {
		return label
	}
	return glyph.Control.String()
}

// GlyphWidth measures a glyph, in pixels.
func (k *Kit) GlyphWidth(glyph Glyph) int {
	if picture := k.faceOf(glyph).sprite; picture != nil {
		return picture.Size.X * k.GlyphHeight() / glyphSize
	}
	return max(k.GlyphHeight(), k.Display.Width(k.capLabel(glyph))+6)
}

// DrawGlyph draws a glyph from its top left, and returns its box.
func (k *Kit) DrawGlyph(glyph Glyph, at image.Point) image.Rectangle {
	box := gfx.Box(at.X, at.Y, k.GlyphWidth(glyph), k.GlyphHeight())
	if picture := k.faceOf(glyph).sprite; picture != nil {
		k.Canvas.Stretch(picture, box, gfx.Style{})
		return box
	}
	style, letters := gfx.Style{}, ink
	if _, isKey := glyph.Control.Key(); !isKey { // as dark as a pad's other buttons
		style.Tint, letters = gfx.RGB(0x505880), Plain().Color
	}
	k.Canvas.NineSlice(k.keyCap, box, 3, style)
	k.Label(k.Display, k.capLabel(glyph), box, text.Style{Color: letters, Align: text.Centre})
	return box
}

// glyphFor is an action's glyph on a Prompt's player's device.
func (k *Kit) glyphFor(action input.Action, player int) (glyph Glyph, bound bool) {
	if player > 0 {
		control, on, bound := k.Devices.PromptOf(player-1, action)
		return Glyph{control, on.Family}, bound
	}
	control, bound := k.Devices.Prompt(action)
	return Glyph{control, k.Devices.InUse().Family}, bound
}

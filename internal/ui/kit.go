// Package ui draws and works menus, panels and button prompts.
package ui

import (
	"errors"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/lang"
	"threeroads/internal/platform"
)

// panelBorder is the unstretched edge of the panel sprite, in pixels.
const panelBorder = 4

// Parts is what a Kit is made from.
type Parts struct {
	Canvas        *gfx.Canvas
	Sprites       *gfx.Sprites
	Display, Body *text.Font
	Words         *lang.Catalog
	Devices       *input.Devices
	KeyLabel      func(platform.Key) string
	Play          func(sound string)
}

// Kit is what every screen draws its interface with.
type Kit struct {
	Parts
	// Age counts ticks, for whatever bobs or blinks.
	Age int
	// Overflow is the last text that did not fit its box. Tests of translations look at it.
	Overflow string

	panel, keyCap, arrow *gfx.Sprite
	faces                map[Glyph]face
}

// NewKit finds the interface's sprites.
func NewKit(parts Parts) (*Kit, error) {
	panel, panelErr := parts.Sprites.Sprite("panel")
	keyCap, keyCapErr := parts.Sprites.Sprite("key_cap")
	arrow, arrowErr := parts.Sprites.Sprite("menu_arrow")
	kit := &Kit{Parts: parts, panel: panel, keyCap: keyCap, arrow: arrow, faces: map[Glyph]face{}}
	return kit, errors.Join(panelErr, keyCapErr, arrowErr)
}

// Usual is a kit whose text keeps its usual size, for the editor and the overlays. It has an Age of its own.
func (k *Kit) Usual() *Kit {
	usual := *k
	usual.Display, usual.Body = k.Display.Usual(), k.Body.Usual()
	return &usual
}

// Widen takes the width of a panel's inside to the size of text in use, as far as the screen allows.
func (k *Kit) Widen(width int) int { return min(k.Display.Grow(width), widest) }

// Panel draws a dark box with a gilt edge.
func (k *Kit) Panel(box image.Rectangle) { k.TintedPanel(box, gfx.White()) }

// TintedPanel draws a panel with its colours multiplied by tint.
func (k *Kit) TintedPanel(box image.Rectangle, tint gfx.Color) {
	k.Canvas.Fill(box.Inset(1).Add(image.Pt(0, 3)), Void.Alpha(0.45))
	k.Canvas.NineSlice(k.panel, box, panelBorder, gfx.Style{Tint: tint})
}

// Dim darkens the whole screen by a share from 0 to 1.
func (k *Kit) Dim(share float64) { k.Canvas.Fill(gfx.Screen(), Void.Alpha(share)) }

// Rule draws a line across the top of a box, with a stud in the middle.
func (k *Kit) Rule(box image.Rectangle) {
	middle := (box.Min.X + box.Max.X) / 2
	k.Canvas.Fill(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 1), slate)
	k.Canvas.Fill(gfx.Box(middle-2, box.Min.Y, 5, 1), gold)
	k.Canvas.Fill(gfx.Box(middle-1, box.Min.Y-1, 3, 3), gold)
}

// Flank points at a label from both sides.
func (k *Kit) Flank(label image.Rectangle) {
	middle := (label.Min.Y + label.Max.Y) / 2
	k.drawArrow(image.Pt(label.Min.X-8+k.bob(), middle), false)
	k.drawArrow(image.Pt(label.Max.X+8-k.bob(), middle), true)
}

// Steppers points away from a label on both sides, to show that left and right change it.
func (k *Kit) Steppers(label image.Rectangle) {
	middle := (label.Min.Y + label.Max.Y) / 2
	k.drawArrow(image.Pt(label.Min.X-8, middle), true)
	k.drawArrow(image.Pt(label.Max.X+8, middle), false)
}

func (k *Kit) drawArrow(centre image.Point, left bool) {
	k.Canvas.Draw(k.arrow, centre.Sub(k.arrow.Size.Div(2)), gfx.Style{Flip: left})
}

// bob is a pixel's movement to and fro: 0 or 1.
func (k *Kit) bob() int { return k.Age / 20 % 2 }

// Package hud has the pieces that every world's heads-up display is made of.
package hud

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
)

const (
	heartPitch  = 13
	panelBorder = 4
	toastUnroll = 8 // ticks to open, and to shut
	toastTop    = 34
)

// Plain returns the style of white HUD lettering.
func Plain() text.Style {
	return text.Style{Color: gfx.RGB(0xfbf8ee), Lower: gfx.RGB(0xd8e2e6), Edge: gfx.RGB(0x1b1a33)}
}

// Gold returns the style of golden HUD lettering.
func Gold() text.Style {
	return text.Style{Color: gfx.RGB(0xffec9a), Lower: gfx.RGB(0xf7bd3f), Edge: gfx.RGB(0x1b1a33)}
}

// Kit draws HUD pieces, in screen pixels.
type Kit struct {
	Display, Body *text.Font // at the size that the player asks for

	numerals                       *text.Font // of the badges, which are pictures
	canvas                         *gfx.Canvas
	empty, half, full, coin, panel *gfx.Sprite
}

// NewKit finds the pieces' sprites.
func NewKit(canvas *gfx.Canvas, sprites *gfx.Sprites, display, body *text.Font) (*Kit, error) {
	k := &Kit{Display: display, Body: body, numerals: display.Usual(), canvas: canvas}
	return k, sprites.Find(map[string]**gfx.Sprite{
		"heart_empty": &k.empty, "heart_half": &k.half, "heart_full": &k.full, "coin": &k.coin, "panel": &k.panel,
	})
}

// Icon draws a sprite by its top left, outlined so that it reads against anything.
func (k *Kit) Icon(sprite *gfx.Sprite, at image.Point) {
	for _, side := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		k.canvas.Draw(sprite, at.Add(side), gfx.Style{Tint: gfx.RGB(0x0d0b1a)})
	}
	k.canvas.Draw(sprite, at, gfx.Style{})
}

// Hearts draws health, counted in half hearts. On the last heart it beats in time with tick.
func (k *Kit) Hearts(at image.Point, halves, most, tick int) {
	for i := range (most + 1) / 2 {
		place := at.Add(image.Pt(i*heartPitch, 0))
		if i == 0 && halves > 0 && halves <= 2 && tick%40 < 6 {
			place.Y--
		}
		k.Icon([...]*gfx.Sprite{k.empty, k.half, k.full}[max(0, min(2, halves-2*i))], place)
	}
}

// Coins draws a coin and a count.
func (k *Kit) Coins(at image.Point, coins int) {
	k.Icon(k.coin, at)
	k.Display.DrawNumber(k.canvas, coins, 3, at.Add(image.Pt(12, 4-k.Display.Height/2)), Gold())
}

// Panel draws a dark box with a golden rim.
func (k *Kit) Panel(box image.Rectangle) { k.canvas.NineSlice(k.panel, box, panelBorder, gfx.Style{}) }

// Toast draws a line on a panel that unrolls from its middle at age 0, and is gone after life ticks.
func (k *Kit) Toast(line string, age, life int) {
	if age < 0 || age >= life {
		return
	}
	shut := toastUnroll - min(age, life-age, toastUnroll)
	width, height := k.Display.Width(line)+20, k.Display.Height+11
	width -= (width - height) * shut * shut / (toastUnroll * toastUnroll)
	box := gfx.Box((gfx.Width-width)/2, k.Display.Grow(toastTop), width, height) // below the counters, which grow too
	if k.Panel(box); shut == 0 {
		k.Display.Draw(k.canvas, line, image.Pt(gfx.Width/2, box.Min.Y+5), Gold().Aligned(text.Centre))
	}
}

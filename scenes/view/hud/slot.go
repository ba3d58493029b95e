package hud

import (
	"image"

	"threeroads/internal/gfx"
)

// Slot draws a panel with a sprite in the middle.
func (k *Kit) Slot(box image.Rectangle, sprite *gfx.Sprite) {
	k.Panel(box)
	k.canvas.Draw(sprite, box.Min.Add(box.Size().Sub(sprite.Size).Div(2)), gfx.Style{})
}

package hud

import (
	"image"

	"threeroads/internal/gfx"
)

// Bar draws an outlined box, filled from the left by the share that part is of whole.
func (k *Kit) Bar(box image.Rectangle, part, whole int, color gfx.Color) {
	k.canvas.Fill(box.Inset(-1), Plain().Edge)
	k.canvas.Fill(box, gfx.RGB(0x45466e))
	box.Max.X = box.Min.X + (box.Dx()*min(part, whole)+whole-1)/whole
	k.canvas.Fill(box, color)
}

package hud

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
)

const (
	bossWidth, bossHeight = 180, 5 // pixels
	highBossTop           = 36     // under the clock
	drainTicks            = 6      // for each half heart that the pale part of the bar falls
)

// BossBar is a boss's health, with a pale part for what it has just lost.
type BossBar struct {
	High bool // at the head of the screen, for a view whose foot is the floor of the fight

	now, shown, most int
}

// Follow takes in the boss's health, once a tick.
func (b *BossBar) Follow(now, most, tick int) {
	b.now, b.shown, b.most = now, max(b.shown, now), most
	if b.shown > now && tick%drainTicks == 0 {
		b.shown--
	}
}

func (b *BossBar) upTo(halves int) image.Rectangle {
	top := gfx.Height - bossHeight - 12
	if b.High {
		top = highBossTop
	}
	return gfx.Box((gfx.Width-bossWidth)/2, top, bossWidth*halves/max(1, b.most), bossHeight)
}

// Boss draws a bar under a name.
func (k *Kit) Boss(b *BossBar, name string) {
	whole := b.upTo(b.most)
	k.Panel(whole.Inset(-4))
	k.canvas.Fill(b.upTo(b.shown), gfx.RGB(0xffec9a))
	k.canvas.Gradient(b.upTo(b.now), gfx.RGB(0xf27a5a), gfx.RGB(0x9e2640), gfx.Over)
	k.Display.Draw(k.canvas, name, image.Pt(gfx.Width/2, whole.Min.Y-9-k.Display.Height), Plain().Aligned(text.Centre))
}

// Notch marks on a boss's bar the health at which a phase ends, unless that is zero.
func (k *Kit) Notch(b *BossBar, halves int) {
	if part := b.upTo(halves); halves > 0 {
		k.canvas.Fill(gfx.Box(part.Max.X, part.Min.Y, 1, bossHeight), gfx.RGB(0x0d0b1a))
	}
}

package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

const (
	barWidth, barHeight = 180, 5 // pixels
	drainTicks          = 6      // for each half heart that the pale part of the bar falls
)

var bosses = ecs.NewQuery(components.Boss).Without(components.Dead)

// followBoss lets the pale part of the bar catch up with the boss's health.
func (x *extras) followBoss(f *view.Frame) {
	for boss := range f.Game.World.Actors(bosses) {
		if now := boss.Health().Now; x.bossShown < now {
			x.bossShown = now
		} else if x.bossShown > now && f.Ticks%drainTicks == 0 {
			x.bossShown--
		}
	}
}

// drawBoss shows the health of a boss that is awake, with a notch where each phase ends.
func (x *extras) drawBoss(f *view.Frame) {
	w := f.Game.World
	for boss := range w.Actors(bosses) {
		if boss.State() == "asleep" {
			continue
		}
		bar, health := gfx.Box((gfx.Width-barWidth)/2, gfx.Height-barHeight-12, barWidth, barHeight), boss.Health()
		upTo := func(halves int) image.Rectangle {
			return gfx.Box(bar.Min.X, bar.Min.Y, barWidth*halves/health.Most, barHeight)
		}
		f.HUD.Panel(bar.Inset(-4))
		f.Canvas.Fill(upTo(x.bossShown), gfx.RGB(0xffec9a))
		f.Canvas.Gradient(upTo(health.Now), gfx.RGB(0xf27a5a), gfx.RGB(0x9e2640), gfx.Over)
		for _, row := range w.Stats.Rows() {
			if until := int(row.Tower.Boss.Until); until > 0 {
				f.Canvas.Fill(gfx.Box(upTo(until).Max.X, bar.Min.Y, 1, barHeight), gfx.RGB(0x0d0b1a))
			}
		}
		f.HUD.Display.Draw(f.Canvas, f.Words.Text("dungeon.boss"), image.Pt(gfx.Width/2, bar.Min.Y-16), hud.Plain().Aligned(text.Centre))
	}
}

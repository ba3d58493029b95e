package dungeon

import (
	"image"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
)

const (
	wardTicks = 4
	wardDrop  = 6 // pixels from a boss's feet to the foot of its ward
)

var bosses = ecs.NewQuery(components.Boss).Without(components.Dead)

func (x *extras) followBoss(f *view.Frame) {
	for boss := range f.Game.World.Actors(bosses) {
		x.boss.Follow(boss.Health().Now, boss.Health().Most, f.Ticks)
	}
}

// drawBoss shows the health of a boss that is awake, with a notch where each phase ends.
func (x *extras) drawBoss(f *view.Frame) {
	w := f.Game.World
	for boss := range w.Actors(bosses) {
		if boss.State() == "asleep" {
			continue
		}
		f.HUD.Boss(&x.boss, f.Words.Text("dungeon.boss"))
		for _, row := range w.Stats.Rows() {
			f.HUD.Notch(&x.boss, int(row.Tower.Boss.Until))
		}
	}
}

// drawWards puts a bubble round each boss that no blow can reach.
func (x *extras) drawWards(f *view.Frame) {
	for boss := range f.Game.World.Actors(bosses) {
		if components.Guard.Has(f.ECS(), boss.Entity) && boss.State() != "vanish" {
			f.Canvas.Stand(x.ward.Loop(f.Ticks, wardTicks), f.Feet(boss.Entity).Add(image.Pt(0, wardDrop)), gfx.Style{})
		}
	}
}

package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/scenes/view"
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

package platformer

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

const (
	crossPitch  = 11  // pixels
	noticeTicks = 110 // how long a notice stays, and the panel after the last foe falls
)

func (x *extras) followFight(f *view.Frame) {
	fight := components.ArenaData{Most: x.fight.Most}
	for e := range systems.Arenas.Each(f.ECS()) {
		if arena := components.Arena.Get(f.ECS(), e); arena.Locked {
			fight = *arena
		}
	}
	x.age++
	if fight.Locked != x.fight.Locked {
		x.age, x.duel = 0, x.duel && !fight.Locked
		if !fight.Locked && len(components.Returned.Read(f.ECS())) > 0 {
			fight.Most = 0 // it was left, not won
		}
	}
	x.fight = fight
	if boss, roused := platformer.RousedMaster(f.Game.World); roused {
		x.duel = true
		x.boss.Follow(boss.Health().Now, boss.Health().Most, f.Ticks)
	}
}

// drawFight shows the boss's health or else the foes of a locked arena, and a
// word as its gates close and open.
func (x *extras) drawFight(f *view.Frame) {
	notice, shown := x.notice()
	if _, roused := platformer.RousedMaster(f.Game.World); roused {
		f.HUD.Boss(&x.boss, f.Words.Text("templar.master"))
		for _, row := range f.Game.World.Stats.Rows() {
			f.HUD.Notch(&x.boss, int(row.Master.At))
		}
	} else if shown {
		if !x.duel {
			x.drawFoes(f)
		}
		f.HUD.Toast(f.Words.Text(notice), x.age, noticeTicks)
	}
}

// notice returns the message ID for the fight, and whether there is a fight to show.
func (x *extras) notice() (id string, shown bool) {
	if x.fight.Locked {
		return "arena.locked", true
	}
	id = "arena.cleared"
	if x.duel {
		id = "templar.ring"
	}
	return id, x.fight.Most > 0 && x.age < noticeTicks
}

// drawFoes draws a red cross for each foe left, and a grey one for each that has fallen.
func (x *extras) drawFoes(f *view.Frame) {
	width := crossPitch*x.fight.Most + 9
	panel := gfx.Box(gfx.Width-6-width, 6, width, 19)
	f.HUD.Panel(panel)
	for i := range x.fight.Most {
		cross := x.standing
		if i >= x.fight.Foes {
			cross = x.fallen
		}
		f.Canvas.Draw(cross, panel.Min.Add(image.Pt(6+crossPitch*i, 5)), gfx.Style{})
	}
}

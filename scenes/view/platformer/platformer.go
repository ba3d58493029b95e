// Package platformer adds the Lost Templar's HUD to a view: a cross for each
// foe of a locked arena, and a word when its gates close and open.
package platformer

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
)

const (
	crossPitch  = 11  // pixels
	noticeTicks = 110 // how long a notice stays, and the panel after the last foe falls
)

type extras struct {
	view.Basic

	standing, fallen *gfx.Sprite // the crosses

	fight components.ArenaData // the locked arena, or the last that was
	age   int                  // ticks since it locked or opened
}

// New returns the platformer's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{}
	return x, stage.Sprites.Find(map[string]**gfx.Sprite{"icon_cross": &x.standing, "icon_cross_fallen": &x.fallen})
}

func (x *extras) Reset() { x.fight, x.age = components.ArenaData{}, 0 }

func (x *extras) Tick(f *view.Frame) {
	fight := components.ArenaData{Most: x.fight.Most}
	for e := range systems.Arenas.Each(f.ECS()) {
		if arena := components.Arena.Get(f.ECS(), e); arena.Locked {
			fight = *arena
		}
	}
	x.age++
	if fight.Locked != x.fight.Locked {
		x.age = 0
	}
	x.fight = fight
}

func (x *extras) DrawHUD(f *view.Frame) {
	x.Basic.DrawHUD(f)
	if notice, shown := x.notice(); shown {
		x.drawFoes(f)
		f.HUD.Toast(f.Words.Text(notice), x.age, noticeTicks)
	}
}

// notice returns the message ID for the fight, and whether there is a fight to show.
func (x *extras) notice() (id string, shown bool) {
	if x.fight.Locked {
		return "arena.locked", true
	}
	return "arena.cleared", x.fight.Most > 0 && x.age < noticeTicks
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

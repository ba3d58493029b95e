// Package horde adds the procession's own drawing to a view: its HUD, the level-up's cards, and the circles and warnings of the fight.
package horde

import (
	"errors"
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/internal/stats"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	"threeroads/systems/horde"
)

const (
	toastTicks = 150
	// bossParts is how finely the boss's bar is divided. It drains a part at a time.
	bossParts = 100
)

type extras struct {
	view.Basic

	perks   [stats.Perks]perk
	threat  *gfx.Sprite
	flame   *gfx.Sprite
	prompts []ui.Prompt // a level-up's

	corner  image.Point // the map pixel at the top left of the latest picture
	boss    hud.BossBar
	hasBoss bool
}

// perk is how an upgrade is shown.
type perk struct {
	icon        *gfx.Sprite
	name, about string // message IDs
}

// New returns the procession's extras.
func New(stage *view.Stage) (view.Extras, error) {
	x := &extras{prompts: offerPrompts()}
	err := stage.Sprites.Find(map[string]**gfx.Sprite{"mark_threat": &x.threat, "soul_flame": &x.flame})
	for p := range stats.Perks {
		icon, missing := stage.Sprites.Sprite("perk_" + p.String())
		x.perks[p], err = perk{icon, "perk." + p.String() + ".name", "perk." + p.String() + ".about"}, errors.Join(err, missing)
	}
	return x, err
}

func (x *extras) Reset() { x.boss, x.hasBoss = hud.BossBar{}, false }

func (x *extras) Tick(f *view.Frame) {
	x.hasBoss = false
	for foe := range f.Game.World.Actors(horde.Elites) {
		if health := foe.Health(); foe.Stats.Horde.Final && health != nil {
			x.hasBoss = true
			x.boss.Follow((health.Now*bossParts+health.Most-1)/health.Most, bossParts, f.Ticks)
		}
	}
}

// DrawFloor puts each hero in a ring of light, which marks where they can be touched.
func (x *extras) DrawFloor(f *view.Frame) {
	for hero := range f.Game.World.Actors(systems.LivingPlayers) {
		feet := f.Feet(hero.Entity).Sub(image.Pt(0, 1))
		f.Canvas.Oval(feet, 11, 5.5, gold.Alpha(0.85))
		f.Canvas.Oval(feet, 9.5, 4.4, ink.Alpha(0.8))
	}
}

// DrawAir draws over the crowd all that must not be lost in it.
func (x *extras) DrawAir(f *view.Frame) {
	w := f.Game.World
	x.corner = f.Canvas.Corner
	if light := min(1, float64(components.Siege.Get(w.ECS).Dawn)/horde.DawnTicks); light > 0 {
		f.Canvas.Gradient(f.Canvas.Visible(), amber.Alpha(0.45*light), rose.Alpha(0.2*light), gfx.Add)
	}
	for pulse := range w.Actors(horde.Pulses) {
		if !components.Orbit.Has(w.ECS, pulse.Entity) {
			drawPulse(f, pulse)
		}
	}
	for foe := range w.Actors(horde.Elites) {
		drawCharge(f, foe)
		if health := foe.Health(); health != nil && !foe.Stats.Horde.Final {
			at := f.Feet(foe.Entity)
			f.HUD.Bar(gfx.Box(at.X-11, at.Y+3, 22, 2), health.Now, health.Most, red)
		}
	}
}

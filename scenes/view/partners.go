package view

import (
	"image"

	"threeroads/components"
	"threeroads/internal/gfx"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
)

// badgeLift is from a player's feet to the top of the badge over their head, in pixels, less their height.
const badgeLift = 20

// markPlayers puts each of two players' badges over their head and, over one who has fallen, how near they are to rising.
func (v *View) markPlayers() {
	const leastHeight = 20 // seen from above, a body is taller than its box
	var other image.Point
	w := v.Game.World
	if v.Game.Players() == 1 {
		return
	}
	for a := range w.Actors(players) {
		height := max(leastHeight, components.Size.Get(w.ECS, a.Entity).Y.Round())
		over := v.Feet(a.Entity).Sub(image.Pt(0, height+badgeLift))
		if apart := over.Sub(other); other != (image.Point{}) && max(apart.X, -apart.X, apart.Y, -apart.Y) <= hud.BadgeSize {
			over.Y = other.Y - hud.BadgeSize - 1 // or it would hide the other
		}
		other = over
		v.HUD.Badge(a.Player().Number, over.Sub(image.Pt(hud.BadgeSize/2, 0)))
		if v.awaitsRevival(a) {
			bar := gfx.Box(over.X-12, over.Y+hud.BadgeSize+4, 25, 3)
			v.HUD.Bar(bar, components.Party.Get(w.ECS).Reviving, systems.ReviveTicks, hud.PlayerColor(a.Player().Number))
		}
	}
}

func (f *Frame) awaitsRevival(a systems.Actor) bool {
	return a.Dead() && !f.Game.Over() && !f.Game.World.Racing()
}

// drawHearts draws a player's row of the HUD. Of two, each has their badge, and one who has fallen says how to be raised.
func (f *Frame) drawHearts(a systems.Actor, at image.Point) {
	if f.Game.Players() > 1 {
		f.HUD.Badge(a.Player().Number, at.Sub(image.Pt(1, 2)))
		at.X += hud.BadgeSize + 3
	}
	if f.awaitsRevival(a) {
		f.HUD.Display.Draw(f.Canvas, f.Words.Text("partner.revive"), at.Add(image.Pt(0, 4-f.HUD.Display.Height/2)), hud.Plain())
		return
	}
	f.HUD.Hearts(at, a.Health().Now, a.Health().Most, f.Ticks)
}

// Rewound follows a game that has been taken back some ticks. It comes in place of Tick, and sets nothing off.
func (v *View) Rewound() {
	if v.Game.World.Level != v.level {
		v.Reset(v.Game)
	}
	v.Ticks++
	v.findSubject()
	v.camera.Follow(v.subject)
}

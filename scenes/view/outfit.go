package view

import (
	"slices"

	"threeroads/components"
	"threeroads/scenes/view/actor"
)

// wearLoadout draws the players in whichever of their loadout is an outfit. Player two wears another, to be told apart.
func (v *View) wearLoadout() {
	paired := v.paired || v.Game.Players() > 1
	if slices.Equal(v.worn, v.Loadout) && v.partner != nil && paired == v.paired {
		return
	}
	v.worn, v.paired = v.Loadout, paired
	k := &v.kinds[*components.Kind.Get(v.ECS(), players.First(v.ECS()))]
	// An outfit that lacks a frame leaves the players as they were. Tests draw each shipped one.
	if costume, err := actor.NewCostume(k.name, k.states, k.costume.Actor, v.Sprites, v.worn...); err == nil {
		k.costume = costume
	}
	if v.partner = k.costume; !paired {
		return
	}
	other := "sky_blue"
	if slices.Contains(v.worn, other) {
		other = "festive"
	}
	if costume, err := actor.NewCostume(k.name, k.states, k.costume.Actor, v.Sprites, other); err == nil {
		v.partner = costume
	}
}

package view

import (
	"slices"

	"threeroads/components"
	"threeroads/scenes/view/actor"
)

// wearLoadout draws the players in whichever of their loadout is an outfit. Player two wears another, to be told apart.
func (v *View) wearLoadout() {
	if slices.Equal(v.worn, v.Loadout) && v.partner != nil {
		return
	}
	v.worn = v.Loadout
	k := &v.kinds[*components.Kind.Get(v.ECS(), players.First(v.ECS()))]
	// An outfit that lacks a frame leaves the players as they were. Tests draw each shipped one.
	if costume, err := actor.NewCostume(k.name, k.states, k.costume.Actor, v.Sprites, v.worn...); err == nil {
		k.costume = costume
	}
	other := "sky_blue"
	if slices.Contains(v.worn, other) {
		other = "festive"
	}
	v.partner = k.costume
	if costume, err := actor.NewCostume(k.name, k.states, k.costume.Actor, v.Sprites, other); err == nil {
		v.partner = costume
	}
}

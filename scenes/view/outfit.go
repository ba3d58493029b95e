package view

import (
	"slices"

	"threeroads/components"
	"threeroads/scenes/view/actor"
)

// wearLoadout draws the players in whichever of their loadout is an outfit.
func (v *View) wearLoadout() {
	if slices.Equal(v.worn, v.Loadout) {
		return
	}
	v.worn = v.Loadout
	k := &v.kinds[*components.Kind.Get(v.ECS(), players.First(v.ECS()))]
	// An outfit that lacks a frame leaves the players as they were. Tests draw each shipped one.
	if costume, err := actor.NewCostume(k.name, k.states, k.costume.Actor, v.Sprites, v.worn...); err == nil {
		k.costume = costume
	}
}

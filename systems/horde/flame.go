package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

var (
	pickups = ecs.NewQuery(components.Pickup)
	drawn   = ecs.NewQuery(components.Pickup, components.Drawn)
)

// beckon draws in the pick-ups that lie within reach of a point.
func beckon(w *systems.World, from fixed.Vec, reach fixed.Num) {
	for table := range pickups.Tables(w.ECS) {
		for i, feet := range components.Position.Column(table) {
			if feet.Sub(from).Within(reach) {
				components.Drawn.Add(w.ECS, table.Entities()[i], components.DrawnData{})
			}
		}
	}
}

// drawIn flies pick-ups to the nearest hero, once one has come within reach.
func drawIn(w *systems.World) {
	tuning := Tuning(w)
	for player := range w.Actors(systems.LivingPlayers) {
		beckon(w, *player.Position(), tuning.Reach.Num()+fixed.Int(boost(w, stats.Lodestone)))
	}
	for e := range drawn.Each(w.ECS) {
		feet := components.Position.Get(w.ECS, e)
		step := toQuarry(w, *feet)
		if !step.Within(tuning.Pull.Num()) {
			step = step.WithLen(tuning.Pull.Num())
		}
		*feet = feet.Add(step)
	}
}

// Needed is how many flames the next level takes.
func Needed(w *systems.World) int {
	levels, reached := Tuning(w).Levels, growth(w).Level
	return max(1, int(levels.First)+int(levels.Growth)*reached*(reached+4)/4)
}

// grow turns the flames that were picked up into levels, and offers an upgrade for each.
func grow(w *systems.World) {
	earned := growth(w)
	for _, taken := range components.PickedUp.Read(w.ECS) {
		earned.Flames += int(w.Stats.Row(taken.Kind).Horde.Flames)
	}
	if needed := Needed(w); earned.Flames >= needed {
		earned.Flames, earned.Level = earned.Flames-needed, earned.Level+1
	}
	if earned.Taken < earned.Level && besieged(w) {
		makeOffer(w)
	}
}

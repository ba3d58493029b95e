package dungeon

import (
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// toHero is the offset to the nearest living hero, or zero.
func toHero(a systems.Actor) (nearest fixed.Vec) {
	for player := range a.World.Actors(systems.LivingPlayers) {
		if offset := player.Centre().Sub(a.Centre()); nearest == (fixed.Vec{}) || offset.Len() < nearest.Len() {
			nearest = offset
		}
	}
	return nearest
}

// stalk closes to the phase's range, but never leaves the lair.
func stalk(a systems.Actor) {
	offset := toHero(a)
	lair, _ := lairOf(a)
	next := a.Centre().Add(offset.WithLen(systems.Tile))
	if offset.Within(a.Stats.Attack.Range.Num()) || !lair.Box().Contains(next) {
		a.Halt()
		a.TurnTowards(offset)
	} else {
		a.WalkTo(a.Centre().Add(offset), a.Stats.Speed.Num())
	}
}

// crossArena comes down on clear floor, at about the phase's range from the hero.
func crossArena(a systems.Actor) {
	const tries = 8
	lair, _ := lairOf(a)
	inside, random := lair.Box().Grown(fixed.Vec{X: -systems.Tile, Y: -systems.Tile}), a.World.Random()
	quarry := a.Centre().Add(toHero(a))
	for range tries {
		at := quarry.Add(fixed.V(2*random.Between(-4, 3)+1, random.Between(-6, 6)).WithLen(a.Stats.Attack.Range.Num()))
		if cell := systems.CellAt(at); inside.Contains(at) && a.World.Grid.Paths.Open(cell) {
			a.Teleport(standingIn(a, cell))
			break
		}
	}
	a.Face(toHero(a))
	blink(a)
}

// bombard lays a mark and fires a volley on each beat, for as many as the phase has.
func bombard(a systems.Actor) {
	phase, age := &a.Stats.Tower.Boss, a.Status().Age
	period := max(1, phase.Beat.Ticks())
	if age%period != 0 {
		return
	}
	a.Face(toHero(a))
	beat := stats.Count(age / period)
	if beat < phase.Marks && phase.Mark.ID != 0 {
		for player := range a.World.Actors(systems.LivingPlayers) {
			depth := a.World.Stats.Row(phase.Mark.ID).Size.Vec().Y
			a.World.Spawn(phase.Mark.ID, player.Centre().Add(fixed.Vec{Y: depth / 2}))
		}
	}
	if beat < phase.Volleys && a.Stats.Attack.Shot.ID != 0 {
		for i := range phase.Shots {
			fromMiddle := fixed.Int(int(2*i-phase.Shots+1)) / 2
			a.Fire(a.Stats.Attack.Shot.ID, veered(*a.Facing(), phase.Spread.Of(fromMiddle)))
		}
	}
}

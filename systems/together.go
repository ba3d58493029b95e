package systems

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
)

const (
	// The furthest that two players get from each other. One screen holds that, with room for their heads.
	leashX, leashY = 416 * fixed.One, 192 * fixed.One

	reviveReach = 24 * fixed.One
	// ReviveTicks is how long a player stands by a fallen partner to raise them.
	ReviveTicks = 90
	// revivedHealth is what they rise with, in half hearts.
	revivedHealth = 4
)

// Together keeps two players on one screen, and lets one raise the other. It runs after a world's own systems.
func Together(w *World) {
	if w.Racing() || w.Run().Outcome != components.Unfinished {
		return
	}
	for a := range w.Actors(LivingPlayers) {
		if a.standsSafely() {
			party(w).Footings[a.Player().Number] = *a.Position()
		}
	}
	first, second, two := w.Pair()
	if !two {
		return
	}
	leader, follower := rank(first, second)
	gap := leader.Position().Sub(*follower.Position())
	if gap.X.Abs() > leashX || gap.Y.Abs() > leashY || follower.Dead() && follower.fallen() {
		follower.bringTo(leader)
	}
	if follower.Dead() && gap.Within(reviveReach) && !leader.fallen() {
		follower.tend(leader)
	} else {
		party(w).Reviving = 0
	}
}

func (a Actor) fallen() bool { return a.Respawn() != nil && a.Respawn().Fallen }

func (a Actor) standsSafely() bool {
	if grid := a.World.Grid; !grid.sideView {
		return grid.At(CellAt(a.Centre())) != level.Pit
	}
	return a.Grounded() && !a.fallen()
}

// rank picks whom the screen goes with: one who is in play, and else the one who is moving away.
// But one who drops does not drag down a partner who is playing on above.
func rank(a, b Actor) (leader, follower Actor) {
	standing := func(p, other Actor) int {
		switch {
		case p.Dead():
			return 0
		case p.fallen():
			return 1
		case p.World.Grid.sideView && p.Position().Y-other.Position().Y > leashY && p.Airborne() && other.Player().Held != 0:
			return 2
		}
		return 3
	}
	lead := standing(a, b) - standing(b, a)
	if lead == 0 {
		lead = a.Travel().Add(b.Travel()).Dot(a.Position().Sub(*b.Position())).Sign()
	}
	if lead < 0 {
		return b, a
	}
	return a, b
}

// bringTo puts a player where a partner last stood safely or, if that is far behind, where they are.
func (a Actor) bringTo(partner Actor) {
	w, at, velocity := a.World, party(a.World).Footings[partner.Player().Number], fixed.Vec{}
	if at == (fixed.Vec{}) || !at.Sub(*partner.Position()).Within(leashY-Tile) {
		at, velocity = *partner.Position(), *partner.Velocity()
	}
	a.setDown(at)
	*a.Velocity(), party(w).Footings[a.Player().Number] = velocity, at
	a.AnnounceBy(components.Brought, partner.Entity)
}

// tend counts a tick of a partner's standing by, and at last raises the fallen player where the partner stands.
func (a Actor) tend(partner Actor) {
	p := party(a.World)
	if p.Reviving = min(p.Reviving+1, ReviveTicks); p.Reviving == ReviveTicks && partner.standsSafely() {
		p.Reviving = 0
		a.raise(revivedHealth)
		a.setDown(*partner.Position())
		a.AnnounceBy(components.Revived, partner.Entity)
	}
}

package solve

import (
	"context"
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/systems"
	"threeroads/systems/horde"
)

const (
	markMoves    = 100 // between the snapshots that a lost fight is tried again from
	mostSetbacks = 300
	wariness     = 44 * fixed.One // within which a spirit is worth stepping away from
	stepAhead    = 14 * fixed.One
	dashFear     = 2500 // the danger at which only a dash will do
)

var (
	shots   = ecs.NewQuery(components.Projectile).Without(components.Piercing)
	courses = append([]command.Command{0}, strides...)
	// wishList is the order in which upgrades are wanted.
	wishList = []stats.Perk{
		stats.Carillon, stats.Chord, stats.Bronze, stats.Pierce, stats.Echo, stats.Tempo, stats.Undertow, stats.Broth,
		stats.Spite, stats.Clapper, stats.Rites, stats.Lodestone, stats.Embers, stats.Vigil, stats.Salt, stats.Clogs,
	}
)

// ringer plays the procession. A search would cost a crowd's tick for every try, so it
// steers by what is near, and only after a death goes back to try again with other whims.
type ringer struct {
	game  *sim.Game
	whims rng.Stream
}

// holdOut returns moves that play the game until done reports true.
func holdOut(ctx context.Context, game *sim.Game, done func() bool, progress func(tried int)) ([]command.Command, error) {
	r := &ringer{game: game}
	var moves []command.Command
	var marks []*sim.Snapshot
	for tried, setbacks, furthest, stuck := 0, 0, 0, 0; !done(); tried++ {
		if len(moves) == len(marks)*markMoves {
			marks = append(marks, new(sim.Snapshot))
			if game.Save(marks[len(marks)-1]); progress != nil {
				progress(tried)
			}
		}
		move := r.decide()
		for range Hold {
			game.Step(command.Set{move})
		}
		moves = append(moves, move)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if game.Result().Outcome != components.Lost && len(moves)*Hold < lastStandLimit(game) {
			continue
		}
		if setbacks++; setbacks > mostSetbacks {
			return nil, ErrNoRoute
		}
		// Each death that gets no further goes back further.
		if stuck++; len(moves) > furthest+markMoves {
			furthest, stuck = len(moves), 1
		}
		marks = marks[:max(1, len(marks)-stuck)]
		game.Restore(marks[len(marks)-1])
		moves = moves[:(len(marks)-1)*markMoves]
	}
	return moves, nil
}

// lastStandLimit is the tick at which a siege whose boss still stands is given up: twice its waves' length.
func lastStandLimit(game *sim.Game) int {
	if horde.Endless(game.World) {
		return 1 << 62
	}
	tuning := horde.Tuning(game.World)
	return 2 * len(tuning.Waves) * tuning.WaveLasts.Ticks()
}

func (r *ringer) decide() command.Command {
	w, hero := r.game.World, r.game.Player(0)
	if horde.Choosing(w) {
		return pick(horde.Offer(w)) &^ hero.Player().Held
	}
	systems.Muster(w) // it is out of date after a restore
	var spots [9]fixed.Vec
	for i, course := range courses {
		spots[i] = hero.Position().Add(fixed.V(course.X(), course.Y()).WithLen(stepAhead))
	}
	dangers, crowded := r.dangers(hero, &spots)
	lure, best, least := r.lure(hero), 0, 1<<62
	for i, spot := range spots {
		cost := dangers[i] + 4*lure.Sub(spot).Len().Floor() + r.whims.Below(24)
		if cost < least && (i == 0 || w.Grid.Clear(hero.Box(), spot.Sub(*hero.Position()), systems.StopsWalking)) {
			best, least = i, cost
		}
	}
	move := courses[best]
	if crowded {
		move |= command.Attack
	}
	if dangers[best] > dashFear {
		move |= command.Special &^ hero.Player().Held
	}
	return move
}

// pick moves the cursor to the upgrade that is most wanted, and takes it.
func pick(offer *components.OfferData) command.Command {
	wanted := slices.MinFunc(offer.Perks[:offer.Count], func(a, b stats.Perk) int { return slices.Index(wishList, a) - slices.Index(wishList, b) })
	switch {
	case offer.Age < horde.DeafTicks:
		return 0
	case offer.Perks[offer.Cursor] != wanted:
		return command.Right
	}
	return command.Interact
}

// dangers rates each spot by what could hurt a hero there, and reports whether a toll would hit anything.
func (r *ringer) dangers(hero systems.Actor, spots *[9]fixed.Vec) (costs [9]int, crowded bool) {
	w := hero.World
	fear := func(at fixed.Vec, reach fixed.Num, weight int) {
		for i, spot := range spots {
			if offset := at.Sub(spot); offset.Within(reach) {
				nearness := fixed.One - offset.Dot(offset).Div(reach.Mul(reach))
				costs[i] += (nearness.Mul(nearness).Mul(nearness) * fixed.Num(weight)).Floor()
			}
		}
	}
	soon := func(a systems.Actor) fixed.Vec { return a.Position().Add(a.Velocity().Scale(fixed.Int(2 * Hold))) }
	for foe := range w.CrowdIn(hero.Box().Grown(fixed.Vec{X: wariness, Y: wariness})) {
		fear(soon(foe), wariness*3/4, 700)
		crowded = true
	}
	for foe := range w.Actors(horde.Elites) {
		fear(soon(foe), wariness+foe.Stats.Size.Vec().X/2, 2000)
		crowded = crowded || foe.Position().Sub(*hero.Position()).Within(wariness*3/2)
		for part, charge := 1, horde.Charge(foe); part <= 6 && charge != (fixed.Vec{}); part++ {
			fear(foe.Position().Add(charge.Scale(fixed.Int(part)/6)), wariness, 900)
		}
	}
	for shot := range w.Actors(shots) {
		fear(soon(shot), wariness*2/3, 1500)
	}
	for pulse := range w.Actors(horde.Pulses) {
		if pulse.Team() == stats.Foes {
			fear(*pulse.Position(), wariness+pulse.Stats.Attack.Reach.Num(), 2500)
		}
	}
	return costs, crowded
}

// lure is where a hero would like to be: at the boss, the best pick-up in view, or else back at the start.
func (r *ringer) lure(hero systems.Actor) fixed.Vec {
	const leash = 260 * fixed.One // from the start, where there is room to move
	w, home := hero.World, horde.Home(hero.World)
	for foe := range w.Actors(horde.Elites) {
		if foe.Stats.Horde.Final && foe.Position().Sub(home).Within(leash) {
			return *foe.Position()
		}
	}
	lure, least := home, fixed.Num(1<<62)
	for item := range w.Actors(pickups) {
		offset := item.Position().Sub(*hero.Position())
		cost := offset.Dot(offset) / fixed.Num(1+16*item.Stats.Gives.Health)
		if cost < least && item.Position().Sub(home).Within(leash) && w.Grid.Clear(hero.Box(), offset, systems.StopsWalking) {
			lure, least = *item.Position(), cost
		}
	}
	return lure
}

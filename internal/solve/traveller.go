package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/sim"
	"threeroads/systems"
)

const (
	left, right, up, down = command.Left, command.Right, command.Up, command.Down
	attack                = command.Attack
)

var (
	topDownMoves = []command.Command{
		up, right, left, down, up | right, up | left, down | right, down | left, 0,
		attack | up, attack | right, attack | left, attack | down,
	}
)

// What things are worth, in pixels of distance to the goal.
const (
	tickCost      = 1 // for every three ticks, so that routes are direct
	halfHeartCost = 160
	foeCost       = 700 // for each still standing: more than the walk to the next
	foeHealthCost = 50
	coinWorth     = 12
	stageWorth    = 1 << 20 // passing a waypoint, locking an arena, and clearing it
	revisitCost   = 40
)

// traveller heads for each stop by the shortest way, and fights what locks it in.
type traveller struct {
	game     *sim.Game
	commands []command.Command
	stops    []stop
}

func newTraveller(game *sim.Game, moves []command.Command) *traveller {
	return &traveller{game, moves, itinerary(game.World)}
}

func (t *traveller) moves() []command.Command { return t.commands }

var mortals = ecs.NewQuery(components.Health).Without(components.Player)

func (t *traveller) rate(before rating) rating {
	w, player, run := t.game.World, t.game.Player(0), t.game.Result()
	health, at := player.Health(), player.Centre()
	leg := before.leg
	if leg < len(t.stops)-1 && t.stops[leg].area.Contains(at) {
		leg++
	}
	cost := run.Ticks/3*tickCost - run.Coins*coinWorth - leg*stageWorth
	if health != nil {
		cost += (health.Most - health.Now) * halfHeartCost
	}
	fighting := false
	for arena := range w.Actors(systems.Arenas) {
		switch fight := components.Arena.Get(w.ECS, arena.Entity); {
		case fight.Locked:
			fighting = true
			cost += fightCost(arena, at) - stageWorth
		case fight.Foes == 0 && fight.Most > 0:
			cost -= 2 * stageWorth
		}
	}
	if !fighting {
		cost += t.stops[leg].distance(at)
	}
	standing := 0
	for e := range mortals.Each(w.ECS) {
		standing += components.Health.Get(w.ECS, e).Now
	}
	velocity := player.Velocity()
	place := placeOf(at.X.Floor()/8, at.Y.Floor()/8, velocity.X.Sign(), velocity.Y.Floor()/2, int(player.Status().State), standing, leg)
	return rating{cost: cost, place: place, revisit: revisitCost, leg: leg}
}

func fightCost(arena systems.Actor, at fixed.Vec) int {
	cost, nearest := 0, 0
	for foe := range arena.World.FoesWithin(arena.Box()) {
		if distance := foe.Centre().Sub(at).Len().Floor(); cost == 0 || distance < nearest {
			nearest = distance
		}
		cost += foeCost + foe.Health().Now*foeHealthCost
	}
	return cost + nearest
}

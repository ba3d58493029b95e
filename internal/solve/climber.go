package solve

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/systems"
)

// What things are worth to a climber, in pixels of the way left.
const (
	climbTickCost  = 3 // ticks to the pixel, so that routes are direct
	climbHurtCost  = 400
	climbFoeCost   = 300 // for each in a locked arena
	climbFoeHealth = 50
	climbStopWorth = 200
	climbStage     = 1 << 16 // locking an arena, and again clearing it
	climbRevisit   = 2
)

// climber guides a side view. It goes to each waypoint, switch and relic in map
// order, then to the goal, and fights whatever locks it in.
type climber struct {
	game   *sim.Game
	halts  []halt
	random rng.Stream
	stunt  stunt
}

// halt is somewhere to go.
type halt struct {
	slope
	area   fixed.Box
	entity ecs.Entity // the relic or the switch; zero for a waypoint or the goal
	onward int        // the way left from here
}

func newClimber(game *sim.Game) *climber {
	w, c := game.World, &climber{game: game}
	placed, gates := map[*level.Object]systems.Actor{}, []systems.Actor(nil)
	for a := range w.Actors(ecs.NewQuery(components.Kind)) {
		placed[a.Object()] = a
		if components.Channel.Has(w.ECS, a.Entity) && !components.Switch.Has(w.ECS, a.Entity) {
			gates = append(gates, a)
		}
	}
	for i := range w.Level.Objects {
		object := &w.Level.Objects[i]
		if a, ok := placed[object]; ok && (a.Stats.Relic > 0 || components.Switch.Has(w.ECS, a.Entity)) {
			c.halts = append(c.halts, halt{area: a.Box(), entity: a.Entity})
		} else if object.Class == systems.WaypointClass {
			size := fixed.V(max(object.Width, level.TileSize), max(object.Height, level.TileSize))
			c.halts = append(c.halts, halt{area: fixed.Standing(systems.Pixels(object.Feet), size)})
		}
	}
	c.halts = append(c.halts, halt{})
	for goal := range w.Actors(systems.Goals) {
		c.halts[len(c.halts)-1].area = goal.Box()
	}
	c.survey(newTerrain(w), gates)
	return c
}

// survey measures the way to each halt, with the gates shut whose switches come later.
func (c *climber) survey(land *terrain, gates []systems.Actor) {
	w, shut := c.game.World, []fixed.Box(nil)
	for i := len(c.halts) - 1; i >= 0; i-- {
		h := &c.halts[i]
		for _, gate := range gates {
			if components.Switch.Has(w.ECS, h.entity) && gate.Channel() == w.Actor(h.entity).Channel() {
				shut = append(shut, gate.Box())
			}
		}
		h.slope = land.slopeTo(h.area, shut)
		if i+1 < len(c.halts) {
			next := &c.halts[i+1]
			h.onward = next.onward + climbStopWorth + min(climbStage/4, next.distance(fixed.Vec{X: h.area.Centre().X, Y: h.area.Max.Y}))
		}
	}
}

func (c *climber) reached(h *halt) bool {
	w := c.game.World
	if lever := components.Switch.Get(w.ECS, h.entity); lever != nil {
		return lever.On
	}
	if h.entity != (ecs.Entity{}) {
		return !w.ECS.Alive(h.entity)
	}
	return h.area.Overlaps(c.game.Player(0).Box())
}

func (c *climber) missedRelic(h halt) bool {
	w := c.game.World
	return w.ECS.Alive(h.entity) && w.Actor(h.entity).Stats.Relic > 0
}

func (c *climber) rate(before rating) rating {
	w, knight := c.game.World, c.game.Player(0)
	now := rating{leg: before.leg, race: before.race, revisit: climbRevisit}
	for ; now.leg < len(c.halts)-1 && c.reached(&c.halts[now.leg]); now.leg++ {
		if lever := c.halts[now.leg].entity; components.Switch.Has(w.ECS, lever) && w.Actor(lever).Status().Timer > 0 {
			now.race = lever
		}
	}
	health, feet := knight.Health(), *knight.Position()
	now.cost = c.game.Result().Ticks/climbTickCost + (health.Most-health.Now)*climbHurtCost + c.raceCost(&now)
	cost, scene, fighting := c.arenaCost()
	if h := &c.halts[now.leg]; !fighting {
		cost += h.onward + min(climbStage/4, h.distance(feet))
	}
	now.cost += cost
	for wall := range w.Actors(breakables) {
		scene += wall.Health().Now
	}
	now.doomed = now.doomed || knight.Respawn().Fallen || c.game.Over() && slices.ContainsFunc(c.halts, c.missedRelic)
	spent := 0
	if components.Knight.Get(w.ECS, knight.Entity).DashSpent {
		spent = 1
	}
	now.place = placeOf(feet.X.Floor()/12, feet.Y.Floor()/12, spent, health.Now, scene, now.leg, now.race.Index())
	return now
}

var (
	breakables = ecs.NewQuery(components.Health, components.Blocker)
	gateways   = ecs.NewQuery(components.Channel).Without(components.Switch)
)

// raceCost charges for the time used of a timed switch, until its gate is reached.
func (c *climber) raceCost(now *rating) int {
	w := c.game.World
	if !w.ECS.Alive(now.race) {
		return 0
	}
	lever := w.Actor(now.race)
	for gate := range w.Actors(gateways) {
		if gate.Channel() == lever.Channel() && gate.Box().Grown(fixed.V(2, 2)).Overlaps(c.game.Player(0).Box()) && gate.ChannelOpen() {
			now.race = ecs.Entity{}
			return 0
		}
	}
	now.doomed = lever.Status().Timer == 0
	return lever.Status().Age
}

// arenaCost rates the fights, and sums up how a locked one stands.
func (c *climber) arenaCost() (cost, scene int, fighting bool) {
	w := c.game.World
	for arena := range w.Actors(systems.Arenas) {
		switch fight := components.Arena.Get(w.ECS, arena.Entity); {
		case fight.Locked:
			fighting, cost = true, cost-climbStage
			for foe := range w.FoesWithin(arena.Box()) {
				cost += climbFoeCost + foe.Health().Now*climbFoeHealth
				scene = scene*31 + foe.Health().Now*16 + int(foe.Status().State)
			}
			if foe, found := c.adversary(); found {
				cost += foe.Len().Floor()
			}
		case fight.Foes == 0 && fight.Most > 0:
			cost -= 2 * climbStage
		}
	}
	return cost, scene, fighting
}

// adversary is the offset to the nearest foe in a locked arena.
func (c *climber) adversary() (nearest fixed.Vec, found bool) {
	w, at := c.game.World, c.game.Player(0).Centre()
	for arena := range w.Actors(systems.Arenas) {
		if !components.Arena.Get(w.ECS, arena.Entity).Locked {
			continue
		}
		for foe := range w.FoesWithin(arena.Box()) {
			if offset := foe.Centre().Sub(at); !found || offset.Within(nearest.Len()) {
				nearest, found = offset, true
			}
		}
	}
	return nearest, found
}

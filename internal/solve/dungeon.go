package solve

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/systems"
)

// What things are worth in the dungeon, in pixels of distance.
const (
	deedsInAFloor = 1 << 12 // more than any floor has
	errandWorth   = 1 << 12 // each push of a plan: more than the walk to the next
	tickCost      = 1       // for every three ticks, so that routes are direct
	foeCost       = 700     // for each still standing in an arena: more than the walk to the next
	foeHealthCost = 50
	revisitCost   = 40
	lostCost      = 1 << 16 // from where no way leads
	deedWorth     = 1 << 20
	woundCost     = 320 // each of the last half hearts
	scratchCost   = 60  // each of the others
	// A boss can only be outlasted, so in its arena time is gain: the search goes
	// deep, and does not try every way of waiting. The limit ends a hopeless fight.
	bossTickWorth = 2
	bossTickLimit = 30 * 60 * sim.TicksPerSecond
)

const (
	lowHealth = 4        // half hearts
	trapBeat  = 2 * Hold // ticks after which the same place beside a trap is worth another try
)

var (
	mortals = ecs.NewQuery(components.Health).Without(components.Player)
	bosses  = ecs.NewQuery(components.Boss).Without(components.Dead)
	locks   = ecs.NewQuery(components.Lock)
	traps   = ecs.NewQuery(components.Cycle)
	plates  = ecs.NewQuery(components.Switch)
)

// dungeonGuide runs one errand at a time: the stairs if they can be reached, or
// else the nearest key, lock or plate, or else the pushes that open a way. No
// order of errands can trap a hero, so it never needs to look further ahead.
type dungeonGuide struct {
	game  *sim.Game
	plans map[uint64][]errand // by situation
}

func newDungeonGuide(game *sim.Game) *dungeonGuide {
	return &dungeonGuide{game: game, plans: map[uint64][]errand{}}
}

func (g *dungeonGuide) rate(before rating) rating {
	w, hero, run := g.game.World, g.game.Player(0), g.game.Result()
	leg, at := before.leg, hero.Centre()
	if area, ok := waypoint(w, leg); ok && area.Contains(at) {
		leg++
	}
	if components.Passage.Get(w.ECS).Leaving {
		leg = 0
	}
	now := situationOf(w, leg)
	cost := run.Ticks/3*tickCost - healthWorth(hero.Health().Now) - now.deeds*deedWorth
	clock := 0 // tells apart the moments of a wait
	if arena, fighting := lockedArena(w); fighting {
		if cost += g.fightCost(now, arena, at); holdsBoss(arena) {
			clock = min(run.Ticks, bossTickLimit)
			cost -= clock * bossTickWorth
		}
	} else if frozen(w) {
		cost, clock = min(cost, before.cost-1), run.Ticks
	} else if next, left := g.errand(now); next != nil {
		if cost += left*errandWorth + next.distance(hero); isNear(hero, traps) {
			clock = run.Ticks / trapBeat
		}
	} else {
		cost = lostCost
	}
	standing := 0
	for e := range mortals.Each(w.ECS) {
		standing += components.Health.Get(w.ECS, e).Now
	}
	leaning := min(components.Hero.Get(w.ECS, hero.Entity).Leaning, 2*Hold)
	place := placeOf(at.X.Floor()/8, at.Y.Floor()/8, int(hero.Status().State), leaning, standing, clock, int(now.key), int(now.blocks))
	return rating{cost: cost, place: place, revisit: revisitCost, leg: leg}
}

// errand is what to do next, and how many come after it. It is nil where the
// plan has been strayed from, or there is none.
func (g *dungeonGuide) errand(now situation) (next *errand, left int) {
	plan, known := g.plans[now.key]
	if !known {
		plan = survey(g.game.Player(0), now.leg).plan()
		g.plans[now.key] = plan
	}
	for i := len(plan) - 1; i >= 0; i-- {
		if plan[i].blocks == now.blocks {
			return &plan[i], len(plan) - 1 - i
		}
	}
	return nil, 0
}

// frozen reports whether the world waits, for a dialogue box or for the next floor.
func frozen(w *systems.World) bool {
	return components.Reading.Get(w.ECS).Reader != ecs.Entity{} || components.Passage.Get(w.ECS).Leaving
}

func lockedArena(w *systems.World) (arena systems.Actor, found bool) {
	for a := range w.Actors(systems.Arenas) {
		if components.Arena.Get(w.ECS, a.Entity).Locked {
			return a, true
		}
	}
	return arena, false
}

// healthWorth makes the last half hearts dear. Were all so, the search would
// flood a whole room before it accepted a scratch.
func healthWorth(halves int) int {
	return min(halves, lowHealth)*woundCost + max(0, halves-lowHealth)*scratchCost
}

func (g *dungeonGuide) fightCost(now situation, arena systems.Actor, at fixed.Vec) int {
	if g.plans[now.key] == nil {
		floor := survey(g.game.Player(0), now.leg)
		g.plans[now.key] = []errand{floor.among(floor.blocks, errand{})}
	}
	ground := &g.plans[now.key][0]
	cost, nearest := 0, 0
	for foe := range arena.World.FoesWithin(arena.Box()) {
		if distance := ground.wayTo(systems.CellAt(foe.Centre()), at); nearest == 0 || distance < nearest {
			nearest = distance
		}
	}
	// All the floor's foes count, or one that teleported in would look like a mistake to be undone.
	for foe := range arena.World.FoesWithin(arena.World.Grid.Bounds()) {
		cost += foeCost + foe.Health().Now*foeHealthCost
	}
	return cost + nearest
}

// holdsBoss counts a dead one too, or the last blow would forfeit the time gained.
func holdsBoss(arena systems.Actor) bool {
	for boss := range arena.World.Actors(ecs.NewQuery(components.Boss)) {
		if arena.Box().Contains(boss.Centre()) {
			return true
		}
	}
	return false
}

// waypoint is the area of the level's waypoint of that number, if it has so many.
func waypoint(w *systems.World, number int) (fixed.Box, bool) {
	for i := range w.Level.Objects {
		if object := &w.Level.Objects[i]; object.Class == systems.WaypointClass {
			if number--; number < 0 {
				size := fixed.V(max(object.Width, level.TileSize), max(object.Height, level.TileSize))
				return fixed.Standing(systems.Pixels(object.Feet), size), true
			}
		}
	}
	return fixed.Box{}, false
}

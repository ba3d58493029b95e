package solve

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/systems"
)

const (
	left, right, up, down = command.Left, command.Right, command.Up, command.Down
	jump, attack          = command.Jump, command.Attack
)

var (
	topDownMoves = []command.Command{
		up, right, left, down, up | right, up | left, down | right, down | left, 0,
		attack | up, attack | right, attack | left, attack | down,
	}
	sideViewMoves = []command.Command{right, left, right | jump, left | jump, jump, 0, right | attack, left | attack}
)

// What things are worth, in pixels of distance to the goal.
const (
	tickCost      = 1 // for every three ticks, so that routes are direct
	halfHeartCost = 160
	foeCost       = 700 // for each still standing: more than the walk to the next
	foeHealthCost = 50
	coinWorth     = 12
	stageWorth    = 1 << 20 // locking an arena, and again for clearing it
	lostCost      = 1 << 16 // for being where no way leads to the goal
	revisitCost   = 12
)

// traveller heads for the goal by the shortest way, and fights what locks it in.
type traveller struct {
	game     *sim.Game
	commands []command.Command
	toGoal   nav.Field
}

func newTraveller(game *sim.Game, moves []command.Command) *traveller {
	w := game.World
	// Pots and gates are left out of the plan, since they can be got past.
	grid := nav.NewGrid(w.Level.Width, w.Level.Height)
	for i, cell := range w.Level.Cells {
		grid.Set(nav.Point{X: i % w.Level.Width, Y: i / w.Level.Width}, !systems.StopsWalking.Stops(cell))
	}
	goal := nav.Point{X: -1}
	for a := range w.Actors(systems.Goals) {
		for p := range systems.CellsUnder(a.Box().Grown(fixed.V(1, 1))) {
			if grid.Open(p) && (goal.X < 0 || a.Box().Overlaps(systems.CellBox(p))) {
				goal = p
			}
		}
	}
	return &traveller{game, moves, nav.NewField(grid, goal)}
}

func (t *traveller) moves() []command.Command { return t.commands }

var mortals = ecs.NewQuery(components.Health).Without(components.Player)

func (t *traveller) rate() rating {
	w, player, run := t.game.World, t.game.Player(0), t.game.Result()
	health, at := player.Health(), player.Centre()
	cost := run.Ticks/3*tickCost - run.Coins*coinWorth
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
		cost += t.distance(at)
	}
	standing := 0
	for e := range mortals.Each(w.ECS) {
		standing += components.Health.Get(w.ECS, e).Now
	}
	velocity := player.Velocity()
	place := placeOf(at.X.Floor()/8, at.Y.Floor()/8, velocity.X.Sign(), velocity.Y.Floor()/2, int(player.Status().State), standing)
	return rating{cost, place, revisitCost}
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

// distance is the way to the goal through whichever neighbouring cell is best,
// which makes it fall smoothly within a cell as well.
func (t *traveller) distance(at fixed.Vec) int {
	best, here := lostCost, systems.CellAt(at)
	for _, step := range [...]nav.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		p := nav.Point{X: here.X + step.X, Y: here.Y + step.Y}
		if cost, ok := t.toGoal.Cost(p); ok {
			best = min(best, cost*level.TileSize/nav.Straight+systems.CellBox(p).Centre().Sub(at).Len().Floor())
		}
	}
	return best
}

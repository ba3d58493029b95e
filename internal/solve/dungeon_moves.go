package solve

import (
	"cmp"
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

const (
	swordReach  = 44 * fixed.One // at which a slash is worth a try, with a stride to spare
	dangerReach = 56 * fixed.One // at which every direction is
	calmMoves   = 2              // directions tried when nothing is near
)

var (
	strides  = []command.Command{up, right, left, down, up | right, up | left, down | right, down | left}
	targets  = mortals.Without(components.Dead)
	prowlers = ecs.NewQuery(components.Traits).Without(components.Dead)
	harms    = ecs.NewQuery(components.Harmful)
)

// moves keeps the search narrow: most of a floor is a walk down an empty corridor.
func (g *dungeonGuide) moves(at rating) []command.Command {
	w, hero := g.game.World, g.game.Player(0)
	if frozen(w) {
		return []command.Command{command.Interact &^ hero.Player().Held}
	}
	var next *errand
	if _, fighting := lockedArena(w); !fighting {
		next, _ = g.errand(situationOf(w, at.leg))
	}
	moves := slices.Clone(strides)
	if next == nil || hero.Body().Bumped() || isNear(hero, prowlers, traps, harms) || cellsApart(systems.CellAt(hero.Centre()), next.cell) <= 1 {
		moves = append(moves, 0)
	} else {
		moves = bestStrides(hero, next)
	}
	if next != nil && next.use && w.ECS.Alive(components.Hero.Get(w.ECS, hero.Entity).Near) {
		moves = append(moves, command.Interact)
	}
	if health := hero.Health(); components.Satchel.Get(w.ECS).Potions > 0 && 2*health.Now < health.Most {
		moves = append(moves, command.Drink)
	}
	for target := range w.Actors(targets) {
		box := target.Box()
		offset := fixed.Vec{X: min(max(hero.Centre().X, box.Min.X), box.Max.X), Y: min(max(hero.Centre().Y, box.Min.Y), box.Max.Y)}.Sub(hero.Centre())
		if !offset.Within(swordReach) || components.Blocker.Has(w.ECS, target.Entity) && !offset.Within(systems.Tile) {
			continue
		}
		for _, s := range sides {
			if slash := command.Attack | s.button; offset.Dot(fixed.V(s.X, s.Y)) >= 0 && !slices.Contains(moves, slash) {
				moves = append(moves, slash)
			}
		}
	}
	return moves
}

func isNear(hero systems.Actor, dangers ...ecs.Query) bool {
	for _, query := range dangers {
		for danger := range hero.World.Actors(query) {
			if danger.Centre().Sub(hero.Centre()).Within(dangerReach) {
				return true
			}
		}
	}
	return false
}

// bestStrides are those that would leave the shortest way to go.
func bestStrides(hero systems.Actor, next *errand) []command.Command {
	type stride struct {
		move command.Command
		way  int
	}
	var all []stride
	for _, move := range strides {
		step := fixed.V(move.X(), move.Y()).WithLen(hero.Stats.Speed.Num() * Hold)
		all = append(all, stride{move, next.way(hero.World, hero.Centre().Add(step))})
	}
	slices.SortStableFunc(all, func(a, b stride) int { return cmp.Compare(a.way, b.way) })
	var best []command.Command
	for _, s := range all[:calmMoves] {
		best = append(best, s.move)
	}
	return best
}

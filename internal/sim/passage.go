package sim

import (
	"fmt"
	"maps"
	"slices"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/systems"
)

// worldOn builds the first state of a level of this run.
func (g *Game) worldOn(lvl *level.Level, players int) (*systems.World, error) {
	if next := lvl.Properties[systems.NextProperty]; next != "" && g.rules.Passages[next] == nil {
		return nil, fault.BadProperty.About(systems.NextProperty, fmt.Errorf("%s: its property %q is %q, and the %s leads only to %q",
			lvl.File, systems.NextProperty, next, lvl.World, slices.Sorted(maps.Keys(g.rules.Passages))))
	}
	return systems.NewWorld(g.rules, lvl, g.stats, g.Setup.Seed, players)
}

// moveOn replaces the world with the next level's. If that cannot be built, as
// under stats that lack a kind that it holds, the run ends with a Fault.
func (g *Game) moveOn() {
	from := g.World
	components.Passage.Get(from.ECS).Leaving = false
	lvl, err := g.rules.Passages[from.Level.Properties[systems.NextProperty]](from, g.Setup.Seed)
	var to *systems.World
	if err == nil {
		to, err = g.worldOn(lvl, g.Players())
	}
	if err != nil {
		g.fault, from.Run().Outcome = err, components.Lost
		return
	}
	systems.Carry(from, to)
	if g.rules.Carry != nil {
		g.rules.Carry(from, to)
	}
	g.World = to
}

// Fault is why the run could not move on to its next level, or nil.
func (g *Game) Fault() error { return g.fault }

// returnTo makes the world one of a level that the run has been on.
func (g *Game) returnTo(lvl *level.Level) {
	world, err := g.worldOn(lvl, g.Players())
	if err != nil {
		panic(fmt.Sprintf("sim: the snapshot is of another setup: %v", err))
	}
	g.World = world
}

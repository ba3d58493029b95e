package run

import (
	"slices"

	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/scenes/road"
)

// DefaultSeed is the seed of a world that does not draw fresh ones.
const DefaultSeed = 1

// Planner decides what a new run starts from, by the command line and the player's options.
type Planner struct {
	Store   *store.Store
	Players int
	Seed    *uint64    // nil leaves it to each world
	Luck    rng.Stream // fresh seeds are drawn from it
}

// Setup is a level's, on a seed.
func (p *Planner) Setup(lvl *level.Level, seed uint64) sim.Setup {
	return sim.Setup{Level: lvl, Stats: p.Store.Stats(lvl.World), Seed: seed, Players: p.Players, Difficulty: p.Store.Settings().Assists.Difficulty}
}

// SeedFor chooses the seed for a level of a road.
func (p *Planner) SeedFor(r *road.Road, lvl *level.Level) uint64 {
	switch {
	case p.Seed != nil:
		return *p.Seed
	case r.FreshSeed || lvl.ID == r.Daily:
		return uint64(uint32(p.Luck.Uint64())) // short enough to read out and type after --seed
	}
	return DefaultSeed
}

// Orders is what the assists that are on now add to each tick's commands.
func (p *Planner) Orders() command.Command {
	assists := p.Store.Settings().Assists
	orders := command.ExtraDashes(slices.Index(store.DashChoices(), assists.Dashes))
	if assists.Invincible {
		orders |= command.Invincible
	}
	return orders
}

// Slowed reports whether the game is played below full speed now.
func (p *Planner) Slowed() bool { return p.Store.Settings().Assists.Speed < store.FullSpeed }

// Board is the one that a new run will be on, with the assists as they are now.
func (p *Planner) Board(setup sim.Setup) board.Key {
	planned := replay.Begin(setup)
	planned.Assisted, planned.Slowed = p.Orders() != 0, p.Slowed()
	return board.Of(planned)
}

// Best is that on the board that a new run of a level would be on.
func (p *Planner) Best(lvl *level.Level) Best { return BestOf(p.Store, lvl, p.Board(p.Setup(lvl, 0))) }

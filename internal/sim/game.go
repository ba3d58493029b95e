// Package sim is the game as a pure function: a [Setup] and one command a
// player for each tick give the same world, bit for bit, on any machine.
package sim

import (
	"bytes"
	"cmp"
	"fmt"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
	"threeroads/systems/dungeon"
	"threeroads/systems/horde"
	"threeroads/systems/platformer"
	"threeroads/systems/runner"
	"threeroads/systems/town"
)

// TicksPerSecond is the fixed rate of [Game.Step].
const TicksPerSecond = stats.TicksPerSecond

// RulesVersion goes up whenever a release would play an old replay differently.
const RulesVersion = 2

var worlds = map[level.World]func() systems.Rules{
	level.Dungeon:    dungeon.Rules,
	level.Platformer: platformer.Rules,
	level.Runner:     runner.Rules,
	level.Horde:      horde.Rules,
	level.Town:       town.Rules,
}

// always runs before a world's own systems, and during hit-stop when they do not.
var always = ecs.Schedule[*systems.World]{systems.Resume, systems.CountTime, systems.Remember, systems.Seat, systems.Skip, systems.ReadCommands}

// Setup is all that a run depends on, besides its commands.
type Setup struct {
	Level   *level.Level
	Stats   *stats.Table // nil means the shipped stats
	Seed    uint64
	Players int         // at the start; zero means one
	From    *Checkpoint // nil means the start

	Difficulty stats.Difficulty // empty means normal

	Loadout []string // the shop's wares that are in use
	Flags   []string // the story's, which the town reads
	Purse   int      // coins in hand at the start
	Kept    Kept
}

// Game is a run in progress.
type Game struct {
	Setup Setup // with its defaults filled in; its level is the one that the run began on
	// World is replaced when the run moves on to another level, or is restored to one.
	World *systems.World
	// Timer, if it is set, is handed each system to run and time.
	Timer ecs.Timer[*systems.World]

	rules systems.Rules
	stats *stats.Table // the setup's, as its loadout and difficulty change them
	fault error
}

// New builds the first state of a run.
func New(setup Setup) (*Game, error) {
	rulesOf, ok := worlds[setup.Level.World]
	if !ok {
		return nil, fmt.Errorf("%s: the world %q has no rules", setup.Level.File, setup.Level.World)
	}
	setup.Players, setup.Difficulty = cmp.Or(setup.Players, 1), cmp.Or(setup.Difficulty, stats.Normal)
	if setup.Players < 1 || setup.Players > command.MaxPlayers {
		return nil, fmt.Errorf("a game has 1 to %d players, not %d", command.MaxPlayers, setup.Players)
	}
	if setup.Stats == nil {
		shipped, err := stats.Shipped(string(setup.Level.World))
		if err != nil {
			return nil, err
		}
		setup.Stats = shipped
	}
	g := &Game{Setup: setup, rules: rulesOf()}
	var err error
	if g.stats, err = setup.Stats.Upgraded(string(setup.Level.World), setup.Loadout); err != nil {
		return nil, err
	}
	if g.stats, err = g.stats.At(setup.Difficulty); err != nil {
		return nil, err
	}
	if g.World, err = g.worldOn(setup.Level, setup.Players); err != nil {
		return nil, err
	}
	if err := g.takeUpStory(); err != nil {
		return nil, err
	}
	if setup.From != nil {
		if err := g.skipTo(*setup.From); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// Step plays one tick. Its events can be read until the next. Once the run has
// an outcome the world still moves, but the tally stays as it is, unless a lost
// run is resumed.
func (g *Game) Step(commands command.Set) {
	w := g.World
	w.Commands, w.Timer = commands, g.Timer
	always.RunThrough(g.Timer, w.ECS, w)
	if frozen := components.HitStop.Get(w.ECS); *frozen > 0 {
		if *frozen--; *frozen == 0 && components.Passage.Get(w.ECS).Leaving {
			g.moveOn()
		}
		return
	}
	g.rules.Systems.RunThrough(g.Timer, w.ECS, w)
	w.Call(systems.Together)
	w.Call(systems.Depart)
}

// Snapshot is a run at one tick. It shares the level and stats with the game.
type Snapshot struct {
	state ecs.Snapshot
	level *level.Level
}

// Save copies the run's state into a snapshot, reusing its memory.
func (g *Game) Save(into *Snapshot) {
	into.level = g.World.Level
	g.World.ECS.Save(&into.state)
}

// Outfit readies a snapshot that will be saved into during play: see [ecs.World.Outfit].
func (g *Game) Outfit(s *Snapshot) { g.World.ECS.Outfit(&s.state) }

// Restore returns to a snapshot of this game, or of one with the same setup.
func (g *Game) Restore(from *Snapshot) {
	// Games of one setup may each have loaded the first level for themselves.
	if from.level != g.World.Level && !bytes.Equal(from.level.Source, g.World.Level.Source) {
		g.returnTo(from.level)
	}
	g.fault = nil
	g.World.ECS.Restore(&from.state)
	systems.Block(g.World)
}

// Hash digests the whole state.
func (g *Game) Hash() uint64 { return g.World.ECS.Hash() }

// Player returns a player's actor, counting from 0.
func (g *Game) Player(number int) systems.Actor {
	for a := range g.World.Actors(systems.Players) {
		if a.Player().Number == number {
			return a
		}
	}
	panic(fmt.Sprintf("sim: there is no player %d", number))
}

// Players is how many are playing now.
func (g *Game) Players() int { return systems.Players.Count(g.World.ECS) }

// Result is the tally so far.
func (g *Game) Result() components.RunData { return *g.World.Run() }

// Over reports whether the run has been won or lost.
func (g *Game) Over() bool { return g.World.Run().Outcome != components.Unfinished }

package systems

import (
	"fmt"
	"iter"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/rng"
	"threeroads/internal/stats"
)

// World is what a system is handed. All state is in ECS: the rest is either
// fixed for the run, or rebuilt from the state before it is read.
type World struct {
	ECS      *ecs.World
	Level    *level.Level
	Stats    *stats.Table
	Commands command.Set // for this tick
	Grid     *Grid
	Timer    ecs.Timer[*World] // nil unless the systems are being timed
	Flow     *nav.Flow         // what a crowd follows, for instruments to show; nil unless the rules' Start sets it

	kinds  []kind // by stats ID
	spikes stats.Harm
	widest fixed.Num // see widestMeeting
	finder nav.Finder
	joined func(first, second Actor)
	left   func(*World)
	winner func(first, second Actor) int

	broad   broadPhase // see Muster
	targets []target   // see Touches

	channels []string // their names, by number less one
}

// Rules is what makes one world differ from another.
type Rules struct {
	Player     string // the row that players are spawned from
	SideView   bool   // there is sky above the map and a fall below it
	Behaviours map[string]Behaviour
	Start      func(*World) error                   // optional: runs once everything is placed
	Begin      func(w *World, flags []string) error // optional: takes the story's flags, on a run's first level
	Systems    ecs.Schedule[*World]

	Passages map[string]Passage    // optional: what a level's NextProperty may name
	Carry    func(from, to *World) // optional: brings along what the shared Carry does not

	Joined func(first, second Actor) // optional: runs when player two has come in
	Left   func(*World)              // optional: runs when a player has gone
	// Race is optional, and makes two players rivals. It is 1 if the first did better, -1 if the second did, and else 0.
	Race func(first, second Actor) int
}

// NewWorld builds the first state of a run.
func NewWorld(rules Rules, lvl *level.Level, table *stats.Table, seed uint64, players int) (*World, error) {
	w := &World{ECS: ecs.NewWorld(), Level: lvl, Stats: table, Grid: newGrid(lvl, rules.SideView)}
	w.joined, w.left, w.winner = rules.Joined, rules.Left, rules.Race
	*w.Random() = rng.Stream(seed)
	if spikes := table.Find("spikes"); spikes != nil {
		w.spikes = spikes.Touch
	}
	w.widest = w.widestMeeting()
	if err := w.bindKinds(rules.Behaviours); err != nil {
		return nil, err
	}
	if err := w.placeAll(rules.Player, players); err != nil {
		return nil, err
	}
	if rules.Start != nil {
		if err := rules.Start(w); err != nil {
			return nil, fmt.Errorf("%s: %w", lvl.File, err)
		}
	}
	w.makeRoom()
	Block(w)
	return w, nil
}

// Call runs a system from outside a schedule, or from inside another system, so that it is timed under its own name.
func (w *World) Call(system func(*World)) { ecs.Call(w.Timer, system, w) }

// Run is the tally so far.
func (w *World) Run() *components.RunData { return components.Run.Get(w.ECS) }

// Random is the rules' random stream.
func (w *World) Random() *rng.Stream { return components.Random.Get(w.ECS) }

// Actors visits what a query matches.
func (w *World) Actors(query ecs.Query) iter.Seq[Actor] {
	return func(yield func(Actor) bool) {
		for e := range query.Each(w.ECS) {
			if !yield(w.Actor(e)) {
				return
			}
		}
	}
}

// Package simtest plays small levels headless, so that tests read as rules of
// the game.
package simtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
	"threeroads/systems"
)

// Second is one second in ticks.
const Second = sim.TicksPerSecond

// Run is a game under test. Its stats are its own, so a test may change them.
type Run struct {
	*sim.Game
	t testing.TB
}

// New starts a game, or fails the test.
func New(t testing.TB, setup sim.Setup) Run {
	t.Helper()
	game, err := sim.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return Run{game, t}
}

// Start starts one player on a level drawn in [leveltest.Legend].
func Start(t testing.TB, world level.World, rows []string, objects ...level.Object) Run {
	t.Helper()
	return New(t, sim.Setup{Level: leveltest.New(t, world, rows, objects...)})
}

// Room is the rows of an empty, walled level of the given outer size.
func Room(width, height int) []string {
	rows := slices.Repeat([]string{"#" + strings.Repeat(".", width-2) + "#"}, height)
	rows[0], rows[height-1] = strings.Repeat("#", width), strings.Repeat("#", width)
	return rows
}

// Facing sets the way that an object looks at the start.
func Facing(direction string, object level.Object) level.Object {
	object.Properties = level.Properties{"facing": direction}
	return object
}

// Hero is player one.
func (r Run) Hero() systems.Actor { return r.Player(0) }

// Hold plays some ticks with player one holding a command.
func (r Run) Hold(held command.Command, ticks int) {
	for range ticks {
		r.Step(command.Set{held})
	}
}

// Until holds a command until something is true, and returns the ticks that it
// took. It fails the test after a minute of play.
func (r Run) Until(held command.Command, what string, done func() bool) int {
	r.t.Helper()
	ticks := 0
	for ; !done(); ticks++ {
		if ticks == 60*Second {
			r.t.Fatalf("waited in vain until %s", what)
		}
		r.Step(command.Set{held})
	}
	return ticks
}

// UntilState holds a command until an actor is in a state.
func (r Run) UntilState(held command.Command, a systems.Actor, state fsm.Name) int {
	r.t.Helper()
	return r.Until(held, fmt.Sprintf("the %s's state is %s", a.Stats.Name, state), func() bool { return a.State() == state })
}

// UntilEvent holds a command until a tick publishes the event, and returns it.
func (r Run) UntilEvent(held command.Command, event ecs.Event[components.Moment]) components.Moment {
	r.t.Helper()
	r.Step(command.Set{held})
	r.Until(held, "the event", func() bool { return len(event.Read(r.World.ECS)) > 0 })
	return event.Read(r.World.ECS)[0]
}

// All lists the entities of a kind.
func (r Run) All(kind string) []systems.Actor {
	var found []systems.Actor
	for a := range r.World.Actors(ecs.NewQuery(components.Kind)) {
		if a.Stats.Name == kind {
			found = append(found, a)
		}
	}
	return found
}

// Find returns the first entity of a kind, or fails the test.
func (r Run) Find(kind string) systems.Actor {
	r.t.Helper()
	found := r.All(kind)
	if len(found) == 0 {
		r.t.Fatalf("there is no %s", kind)
	}
	return found[0]
}

// Mash returns a player who holds random buttons for random spells.
func Mash(seed uint64) func() command.Set {
	random, held := rng.Stream(seed), command.Set{}
	return func() command.Set {
		for i := range held {
			if random.Below(8) == 0 {
				held[i] = command.Command(random.Uint64()) &^ command.Orders
			}
		}
		return held
	}
}

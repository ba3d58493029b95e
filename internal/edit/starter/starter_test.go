package starter

import (
	"image"
	"maps"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/check"
	"threeroads/internal/level/class"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/solve"
	"threeroads/systems/town/towntest"
)

func shipped(t *testing.T) []*World {
	t.Helper()
	worlds, err := Load()
	if err != nil || len(worlds) < 4 {
		t.Fatalf("%d worlds: %v", len(worlds), err)
	}
	return worlds
}

func TestANewLevelOfAnyStyleHasNoProblemsAndCanBeWon(t *testing.T) {
	for _, world := range shipped(t) {
		for _, style := range world.Styles {
			for _, size := range []image.Point{Least, {world.Size[0], world.Size[1]}} {
				m, err := world.New("New", style, size, func(string) string { return "Hello" })
				if err != nil {
					t.Fatal(err)
				}
				if problems := check.Map("new.tmx", m); len(problems) > 0 {
					t.Fatalf("%s, %v: %v", style.Look, size, problems)
				}
				lvl, err := level.Build("new.tmx", m)
				if err != nil {
					t.Fatal(err)
				}
				if world.Name == level.Town { // which the solver does not play
					rideTheBus(t, lvl)
					continue
				}
				want, options := components.Won, solve.Options{}
				if world.Name == level.Horde { // a new one is endless, and is proved by lasting
					want, options.Ticks = components.Unfinished, 20*sim.TicksPerSecond
				}
				if run, err := solve.Solve(t.Context(), sim.Setup{Level: lvl}, options); err != nil || run.Result.Outcome != want.String() {
					t.Errorf("%s, %v did not end %s: %v", style.Look, size, want, err)
				}
			}
		}
	}
}

func rideTheBus(t *testing.T, lvl *level.Level) {
	t.Helper()
	run := simtest.New(t, sim.Setup{Level: lvl})
	visitor := towntest.Visitor{T: t, Game: run.Game, Step: func(held command.Command) { run.Hold(held, 1) }}
	visitor.Talk("neighbour")
	visitor.Take("bus_pass")
	if visitor.Talk("bus", "hero.tower"); run.Result().Outcome != components.Won {
		t.Errorf("%s, %dx%d ended %v", lvl.Look, lvl.Width, lvl.Height, run.Result().Outcome)
	}
}

func TestEveryClassThatAWorldNamesExists(t *testing.T) {
	for _, world := range shipped(t) {
		classes, err := class.Of(world.Name)
		if err != nil {
			t.Fatal(err)
		}
		names := slices.Concat(world.First, world.Grounded, world.Guards, world.Switches, world.Doors, slices.Collect(maps.Values(world.Marks)), slices.Collect(maps.Keys(world.Lift)), slices.Collect(maps.Keys(world.Sizes)))
		for _, name := range names {
			if !slices.ContainsFunc(classes, func(c class.Class) bool { return c.Name == name }) {
				t.Errorf("the %s has no %s", world.Name, name)
			}
		}
	}
}

package platformer_test

import (
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

const (
	left, right, down      = command.Left, command.Right, command.Down
	jump, attack, dash     = command.Jump, command.Attack, command.Special
	second                 = simtest.Second
	tile, pixel, hairWidth = systems.Tile, fixed.One, fixed.Num(1)
)

var at, area, with = leveltest.At, leveltest.Area, leveltest.With

// start begins a game with everything settled on its feet.
func start(t *testing.T, rows []string, objects ...level.Object) (simtest.Run, systems.Actor) {
	t.Helper()
	run := simtest.Start(t, level.Platformer, rows, objects...)
	run.Hold(0, 1)
	return run, run.Hero()
}

// yard is a walled floor 38 cells long, whose top is row 11, with the knight on it.
func yard(t *testing.T, column int, objects ...level.Object) (simtest.Run, systems.Actor) {
	t.Helper()
	return start(t, simtest.Room(40, 12), append(objects, at("start", column, 10))...)
}

// platform follows a line through points given in cells.
func platform(cells ...int) level.Object {
	object := level.Object{Class: "moving_platform"}
	for cell := range slices.Chunk(cells, 2) {
		object.Route = append(object.Route, level.Point{X: cell[0] * level.TileSize, Y: cell[1] * level.TileSize})
	}
	return object
}

// hang puts the knight in the air, at rest and past any coyote time.
func hang(run simtest.Run, feet fixed.Vec) {
	for range second / 4 {
		run.Hero().Teleport(feet)
		*run.Hero().Velocity() = fixed.Vec{}
		run.Hold(0, 1)
	}
	run.Hero().Teleport(feet)
}

// tap presses a button for one tick and lets go for the next.
func tap(run simtest.Run, button command.Command) {
	run.Hold(button, 1)
	run.Hold(0, 1)
}

// lost is the half hearts that an actor is short of.
func lost(a systems.Actor) int { return a.Health().Most - a.Health().Now }

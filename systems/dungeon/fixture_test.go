package dungeon_test

import (
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

var (
	at   = leveltest.At
	area = leveltest.Area
)

func start(t *testing.T, rows []string, objects ...level.Object) simtest.Run {
	t.Helper()
	return simtest.Start(t, level.Dungeon, rows, objects...)
}

func tap(run simtest.Run, button command.Command) {
	run.Hold(button, 1)
	run.Hold(0, 1)
}

func lost(a systems.Actor) int { return a.Health().Most - a.Health().Now }

func column(a systems.Actor) int { return systems.CellAt(a.Centre()).X }

func moveTo(a systems.Actor, column, row int) {
	a.Teleport(systems.Pixels(leveltest.Feet(column, row)))
}

func bag(run simtest.Run) *components.SatchelData { return components.Satchel.Get(run.World.ECS) }

func findings(run simtest.Run) components.FindingsData {
	return *components.Findings.Get(run.World.ECS)
}

// corridor is one row of floor.
func corridor(length int) []string { return []string{strings.Repeat(".", length)} }

var with = leveltest.With

package town_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/script"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/town/towntest"
)

// visit is a game in town, and someone to play it.
type visit struct {
	simtest.Run
	by towntest.Visitor
}

func begin(t *testing.T, setup sim.Setup) visit {
	t.Helper()
	run := simtest.New(t, setup)
	return visit{run, towntest.Visitor{T: t, Game: run.Game, Step: func(held command.Command) { run.Hold(held, 1) }}}
}

// yard is an empty map with some objects, and a start at 2,5.
func yard(t *testing.T, objects ...level.Object) *level.Level {
	t.Helper()
	return leveltest.New(t, level.Town, simtest.Room(20, 11), append(objects, leveltest.At("start", 2, 5))...)
}

func inYard(t *testing.T, flags []string, objects ...level.Object) visit {
	t.Helper()
	return begin(t, sim.Setup{Level: yard(t, objects...), Flags: flags})
}

func inTeis(t *testing.T, id string, flags ...string) visit {
	t.Helper()
	lvl, err := level.Shipped(level.Town, id)
	if err != nil {
		t.Fatal(err)
	}
	return begin(t, sim.Setup{Level: lvl, Flags: flags})
}

func (v visit) flags() []string {
	return script.Shipped().Names(components.Story.Get(v.World.ECS).Flags)
}

func (v visit) has(flag string) bool { return slices.Contains(v.flags(), flag) }

func (v visit) column() int { return v.Hero().Position().X.Round() / level.TileSize }

var with = leveltest.With

package platformer_test

import (
	"testing"

	"pgregory.net/rapid"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

// funhouse has every device at close quarters, with platforms that run into walls and ceilings.
func funhouse(t testing.TB) *level.Level {
	return leveltest.New(t, level.Platformer, []string{
		"####################",
		"#......^...........#",
		"#..................#",
		"#...#.....##.......#",
		"#^.......==....#...#",
		"#..............#...#",
		"#.#..............#.#",
		"#...........^......#",
		"######..############",
	}, at("start", 4, 7), at("checkpoint", 5, 7), at("checkpoint", 14, 7),
		with(platform(0, 7, 19, 7), "speed", "130"), with(platform(4, 8, 4, 0), "speed", "90"), with(platform(7, 9, 12, 2, 17, 8), "speed", "200"),
		area("crumbling_floor", 6, 5, 2, 1), area("breakable_wall", 13, 5, 1, 3),
		with(area("wind", 1, 1, 9, 4), "facing", "left", "blow", "1", "lull", "1"), with(area("wind", 16, 1, 3, 7), "facing", "up", "speed", "160"),
		with(at("switch", 8, 7), "channel", "a", "seconds", "0.5"), with(area("gate", 10, 4, 1, 4), "channel", "a"),
		at("mushroom", 15, 7), at("flying_eye", 17, 2), at("archer", 4, 2))
}

func TestRandomCommandsNeverLeaveAKnightInsideAWall(t *testing.T) {
	lvl := funhouse(t)
	seen := map[string]bool{}
	rapid.Check(t, func(rt *rapid.T) {
		run := simtest.New(t, sim.Setup{Level: lvl, Seed: rapid.Uint64().Draw(rt, "seed"), Players: rapid.IntRange(1, 2).Draw(rt, "players")})
		mash := simtest.Mash(rapid.Uint64().Draw(rt, "buttons"))
		for tick := range 20 * second {
			run.Step(mash())
			for knight := range run.World.Actors(systems.Players) {
				if !run.World.Grid.Clear(knight.Box(), fixed.Vec{}, systems.StopsWalking) {
					rt.Fatalf("tick %d: a knight in %s is in a wall at %v", tick, knight.State(), knight.Box())
				}
				seen[string(knight.State())] = true
				if deck := components.Rider.Get(run.World.ECS, knight.Entity).On; deck != (ecs.Entity{}) {
					seen[run.World.Actor(deck).Stats.Name] = true
				}
			}
			seen["return"] = seen["return"] || len(components.Returned.Read(run.World.ECS)) > 0
			seen["open gate"] = seen["open gate"] || run.Find("gate").State() == "open"
		}
	})
	for _, met := range []string{"moving_platform", "crumbling_floor", "fallen", "dead", "return", "open gate", "dash", "wall_slide", "plunge"} {
		if !seen[met] {
			t.Errorf("no run met %s", met)
		}
	}
}

func TestATickWithEveryDeviceAllocatesNothing(t *testing.T) {
	run := simtest.New(t, sim.Setup{Level: funhouse(t)})
	var first sim.Snapshot
	run.Save(&first)
	commands, mash := make([]command.Set, 30*second), simtest.Mash(1)
	for i := range commands {
		commands[i] = mash()
	}
	if allocations := alloctest.Count(1, func() {
		run.Restore(&first)
		for _, held := range commands {
			run.Step(held)
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

package solve_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/tower"
)

func generated(t testing.TB, seed uint64, number int) sim.Setup {
	t.Helper()
	shipped, err := tower.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	floor, err := shipped.Generate(seed, number, nil)
	if err != nil {
		t.Fatal(err)
	}
	lvl, err := level.Parse("floor.tmx", floor.Map().Encode())
	if err != nil {
		t.Fatal(err)
	}
	return sim.Setup{Level: lvl, Seed: 1}
}

func TestTheSolverWinsGeneratedFloors(t *testing.T) {
	for seed, number := range []int{1, 3, 5, 8, 16} {
		if result := solved(t, generated(t, uint64(seed), number), 0).Result; result.Outcome != "won" {
			t.Errorf("seed %d, floor %d: %+v", seed, number, result)
		}
	}
}

func TestAClimbOfSeveralFloorsIsOneReplay(t *testing.T) {
	foot, err := level.Shipped(level.Dungeon, "endless")
	if err != nil {
		t.Fatal(err)
	}
	climb := solved(t, sim.Setup{Level: foot, Seed: 7}, 4000)
	playback, err := climb.Play()
	if err != nil {
		t.Fatal(err)
	}
	for playback.Step() {
	}
	if floor := components.Passage.Get(playback.Game.World.ECS).Passed; floor < 3 {
		t.Errorf("it got to floor %d", floor)
	}
	if climb.Seed++; climb.Verify() == nil {
		t.Error("it verifies in another tower")
	}
}

package dungeon

import (
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

func TestAFieldOfViewIsDrawnOverWaterAndUpToWalls(t *testing.T) {
	const sightRange = 88
	for row, want := range map[string]int{"#.........#": sightRange, "#..~~.....#": sightRange, "#...#.....#": 39} {
		run := simtest.Start(t, level.Dungeon, []string{"###########", row, "###########"},
			leveltest.At("spectre_grey", 1, 1), leveltest.At("start", 9, 1))
		if got := clearReach(run.Find("spectre_grey"), fixed.V(1, 0), sightRange); got != want {
			t.Errorf("along %s it is drawn %d pixels long, want %d", row, got, want)
		}
	}
}

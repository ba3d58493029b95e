package solve_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/solve"
)

func TestTheSolverUsesEachMoveAndDeviceOfTheKnight(t *testing.T) {
	timer := at("switch", 4, 7)
	timer.Properties = level.Properties{"channel": "a", "seconds": "2.2"}
	chasm := leveltest.UnderSky(8, "####......................####")
	for name, c := range map[string]struct {
		rows    []string
		objects []level.Object
	}{
		"a dash":           {leveltest.UnderSky(8, "##########.........###########"), nil},
		"bounces":          {leveltest.UnderSky(7, "....^^^^^^^^^^^^^^^^^^^^^^....", strings.Repeat("#", 30)), nil},
		"crumbling floors": {chasm, []level.Object{at("crumbling_floor", 10, 8), at("crumbling_floor", 18, 8)}},
		"a platform":       {chasm, []level.Object{{Class: "moving_platform", Route: []level.Point{{X: 380, Y: 128}, {X: 100, Y: 128}}}}},
		"an updraught":     {chasm, []level.Object{having("facing", "up", area("wind", 7, 3, 16, 6))}},
		"a timed gate": {leveltest.UnderSky(8, strings.Repeat("#", 30)), []level.Object{
			timer,
			having("channel", "a", area("gate", 25, 0, 1, 8)),
		}},
	} {
		lvl := leveltest.New(t, level.Platformer, c.rows, append(c.objects, at("start", 1, 7), at("exit", 28, 7))...)
		if result := solved(t, sim.Setup{Level: lvl}, 0).Result; result.Outcome != "won" {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func shaft(t *testing.T) *level.Level {
	rows := slices.Concat([]string{"##########"}, slices.Repeat([]string{"#...######"}, 12),
		[]string{"#.........", "#.........", "##########"})
	return leveltest.New(t, level.Platformer, rows, leveltest.At("start", 7, 14), leveltest.At("relic_cross", 2, 2), leveltest.At("exit", 9, 14))
}

func TestAProofFetchesEveryRelicBeforeItWins(t *testing.T) {
	playback, err := solved(t, sim.Setup{Level: shaft(t)}, 0).Play()
	if err != nil {
		t.Fatal(err)
	}
	for playback.Step() {
	}
	if found := *components.Relics.Get(playback.Game.World.ECS); found != 0b010 {
		t.Errorf("it found %03b", found)
	}
}

func TestThereIsNoProofWhileARelicIsOutOfReach(t *testing.T) {
	lvl := leveltest.New(t, level.Platformer, []string{"####", "..#.", "..#.", "####"}, at("start", 0, 2), at("relic_cross", 3, 2), at("exit", 1, 2))
	if _, err := solve.Solve(t.Context(), sim.Setup{Level: lvl}, solve.Options{}); !errors.Is(err, solve.ErrNoRoute) {
		t.Errorf("got %v", err)
	}
}

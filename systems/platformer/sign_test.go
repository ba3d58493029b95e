package platformer_test

import (
	"strings"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/systems/platformer"
)

func signedRoad(t *testing.T, words string) (*sim.Game, error) {
	rows := []string{"................", "................", "................", "################"}
	lvl := leveltest.New(t, level.Platformer, rows, leveltest.At("start", 1, 2), leveltest.At("sign", 7, 2))
	lvl.Objects[1].Properties = level.Properties{"text": words}
	return sim.New(sim.Setup{Level: lvl})
}

func TestASignIsReadInPassing(t *testing.T) {
	game, err := signedRoad(t, "Mind the gap")
	if err != nil {
		t.Fatal(err)
	}
	read := []string{platformer.SignText(game.World)}
	for range 2 * sim.TicksPerSecond {
		game.Step(command.Set{command.Right})
		if now := platformer.SignText(game.World); now != read[len(read)-1] {
			read = append(read, now)
		}
	}
	if got := strings.Join(read, "|"); got != "|Mind the gap|" {
		t.Errorf("running past, he reads %q", got)
	}
}

func TestABlankSignIsRefused(t *testing.T) {
	if _, err := signedRoad(t, ""); err == nil || !strings.Contains(err.Error(), `"text"`) {
		t.Errorf("got %v", err)
	}
}

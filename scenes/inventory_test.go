package scenes

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
)

func TestTheInventoryStopsTheGameAndAPotionChosenThereIsDrunkByCommand(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	game := s.play.run.game
	components.Satchel.Get(game.World.ECS).Potions, game.Player(0).Health().Now = 2, 1
	s.tap(platform.KeyTab)
	s.expect(" - Spirit Tower - Inventory")
	stopped := s.ticks()
	s.tap(platform.KeyEnter, platform.KeyRight, platform.KeyRight) // the sword has no use here
	if s.ticks() != stopped {
		t.Error("the game went on")
	}
	s.tap(platform.KeyEnter)
	s.wait(2)
	s.expect(" - Spirit Tower")
	if health, bag := game.Player(0).Health(), components.Satchel.Get(game.World.ECS); health.Now != 9 || bag.Potions != 1 {
		t.Errorf("health %+v, satchel %+v", health, bag)
	}
	drunk := false
	for frames := s.play.run.recorder.Replay().Frames(); frames.Next(); {
		drunk = drunk || frames.Commands[0].Has(command.Drink)
	}
	if !drunk {
		t.Error("the replay does not hold the drink")
	}
}

func TestTheResultsShowScoreTimeAndTreasureFound(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	*components.Findings.Get(s.play.run.game.World.ECS) = components.FindingsData{Chests: 2, AllChests: 3, AllSecrets: 1}
	figures := s.play.figures()
	for _, want := range []figure{{label: "results.score", value: "0"}, {label: "results.time", value: ui.FormatTime(s.ticks())},
		{label: "dungeon.chests", value: "2/3"}, {label: "dungeon.secrets", value: "0/1"}} {
		if !slices.Contains(figures, want) {
			t.Errorf("%+v is not among %+v", want, figures)
		}
	}
}

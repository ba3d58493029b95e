package scenes

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestTheInventoryStopsTheGameAndAPotionChosenThereIsDrunkByCommand(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	game := s.playing().Run.Game
	components.Satchel.Get(game.World.ECS).Potions, game.Player(0).Health().Now = 2, 1
	s.Tap(platform.KeyTab)
	s.Expect(" - Spirit Tower - Inventory")
	stopped := s.ticks()
	s.Tap(platform.KeyEnter, platform.KeyRight, platform.KeyRight) // the sword has no use here
	if s.ticks() != stopped {
		t.Error("the game went on")
	}
	s.Tap(platform.KeyEnter)
	s.Wait(2)
	s.Expect(" - Spirit Tower")
	if health, bag := game.Player(0).Health(), components.Satchel.Get(game.World.ECS); health.Now != 9 || bag.Potions != 1 {
		t.Errorf("health %+v, satchel %+v", health, bag)
	}
	drunk := false
	for frames := s.playing().Run.Recorder.Replay().Frames(); frames.Next(); {
		drunk = drunk || frames.Commands[0].Has(command.Drink)
	}
	if !drunk {
		t.Error("the replay does not hold the drink")
	}
}

package platformer

import (
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
	"threeroads/scenes/view"
)

func TestEachRelicIsAnnouncedByHowManyAreHeldAndACoinIsNot(t *testing.T) {
	run := simtest.Start(t, level.Platformer, simtest.Room(20, 4), leveltest.At("start", 1, 2), leveltest.At("relic_casket", 4, 2),
		leveltest.At("relic_chalice", 7, 2), leveltest.At("relic_cross", 10, 2), leveltest.At("coin", 15, 2))
	var (
		found   find
		notices []string
	)
	for range 2 * findTicks {
		run.Hold(command.Right, 1)
		found.follow(&view.Frame{Game: run.Game})
		notices = append(notices, found.notice)
	}
	if shown := slices.Index(notices, "relic.last"); shown < 0 || notices[shown+findTicks] != "" {
		t.Fatalf("the last notice came on tick %d, and should be gone %d later", shown, findTicks)
	}
	if got, want := slices.Compact(notices), []string{"", "relic.first", "relic.second", "relic.last", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

package platformer

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
)

// yard starts a knight outside an arena that holds one skeleton. Play holds
// buttons for a tick, and returns the notice on show.
func yard(t *testing.T) (x *extras, play func(command.Command) string) {
	t.Helper()
	rows := []string{"#..............#", "#..............#", "#..............#", "################"}
	lvl := leveltest.New(t, level.Platformer, rows,
		leveltest.At("start", 1, 2), leveltest.At("skeleton", 12, 2), leveltest.Area("arena", 3, 0, 12, 3))
	game, err := sim.New(sim.Setup{Level: lvl, Players: 1})
	if err != nil {
		t.Fatal(err)
	}
	x, frame := &extras{}, &view.Frame{Game: game}
	return x, func(held command.Command) string {
		game.Step(command.Set{held})
		x.Tick(frame)
		if id, shown := x.notice(); shown {
			return id
		}
		return ""
	}
}

func TestTheFoesAreShownFromTheGatesClosingUntilJustAfterTheyOpen(t *testing.T) {
	x, play := yard(t)
	if notice := play(0); notice != "" {
		t.Fatalf("outside the arena the HUD shows %q", notice)
	}
	for range 40 {
		play(command.Right)
	}
	if notice := play(0); notice != "arena.locked" || x.fight.Foes != 1 {
		t.Fatalf("inside, the HUD shows %q and %d foes", notice, x.fight.Foes)
	}
	cleared := 0
	for tick := range 900 {
		if play(command.Attack*command.Command(tick%2)) == "arena.cleared" {
			cleared++
		}
	}
	if cleared != noticeTicks || x.fight.Foes != 0 || x.fight.Most != 1 {
		t.Errorf("the way was shown open for %d ticks with %+v, want %d ticks and one fallen foe", cleared, x.fight, noticeTicks)
	}
}

func TestARestartForgetsTheFight(t *testing.T) {
	x, play := yard(t)
	for range 40 {
		play(command.Right)
	}
	x.Reset()
	if id, shown := x.notice(); shown {
		t.Errorf("after a restart the HUD shows %q", id)
	}
}

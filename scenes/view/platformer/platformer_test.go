package platformer

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/scenes/view"
)

// yard starts a knight outside an arena that holds one foe. Play holds
// buttons for a tick, and returns the notice on show.
func yard(t *testing.T, foe string) (x *extras, game simtest.Run, play func(command.Command) string) {
	t.Helper()
	rows := simtest.Room(16, 7)
	lvl := leveltest.New(t, level.Platformer, rows,
		leveltest.At("start", 1, 5), leveltest.At(foe, 12, 5), leveltest.Area("arena", 3, 1, 12, 5))
	game = simtest.New(t, sim.Setup{Level: lvl, Players: 1})
	x, frame := &extras{}, &view.Frame{Game: game.Game}
	return x, game, func(held command.Command) string {
		game.Step(command.Set{held})
		x.Tick(frame)
		if id, shown := x.notice(); shown {
			return id
		}
		return ""
	}
}

func TestTheFoesAreShownFromTheGatesClosingUntilJustAfterTheyOpen(t *testing.T) {
	x, _, play := yard(t, "skeleton")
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
	x, _, play := yard(t, "skeleton")
	for range 40 {
		play(command.Right)
	}
	x.Reset()
	if id, shown := x.notice(); shown {
		t.Errorf("after a restart the HUD shows %q", id)
	}
}

func TestWhenTheMasterFallsTheKnightIsToldToRingTheBell(t *testing.T) {
	_, game, play := yard(t, "master")
	boss := game.Find("master").Become(game.World.Stats.Find("master3").ID)
	boss.Health().Now = 1
	for range 60 {
		play(command.Right)
	}
	for tick := 0; tick < 600 && !boss.Dead(); tick++ {
		play(command.Attack * command.Command(tick%2))
	}
	for range 20 { // past the hit-stop
		play(0)
	}
	if notice := play(0); notice != "templar.ring" {
		t.Errorf("the HUD shows %q", notice)
	}
}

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

// runPastASign returns the ticks for which its words are shown, and whether they are ever shown during a fight.
func runPastASign(t *testing.T, others ...level.Object) (ticks int, overFight bool) {
	t.Helper()
	post := leveltest.At("sign", 7, 5)
	post.Properties = level.Properties{"text": "Mind the gap"}
	lvl := leveltest.New(t, level.Platformer, simtest.Room(30, 7), append(others, leveltest.At("start", 1, 5), post)...)
	game := simtest.New(t, sim.Setup{Level: lvl, Players: 1})
	x, frame := &extras{}, &view.Frame{Game: game.Game}
	for range 5 * sim.TicksPerSecond {
		game.Step(command.Set{command.Right})
		if x.Tick(frame); x.sign.text != "" {
			ticks++
			overFight = overFight || x.fight.Locked
		}
	}
	return ticks, overFight
}

func TestASignCanBeReadAtARun(t *testing.T) {
	if ticks, _ := runPastASign(t); ticks < 2*sim.TicksPerSecond || ticks > 3*sim.TicksPerSecond {
		t.Errorf("its words are shown for %d ticks, want 2 to 3 seconds", ticks)
	}
}

func TestAPassedSignMakesWayForAFight(t *testing.T) {
	ticks, overFight := runPastASign(t, leveltest.Area("arena", 11, 1, 18, 5), leveltest.At("skeleton", 27, 5))
	if ticks == 0 || ticks >= signTicks || overFight {
		t.Errorf("its words are shown for %d ticks; during the fight: %v", ticks, overFight)
	}
}

package dungeon_test

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/sim/simtest"
	"threeroads/systems"
)

func TestTheHeroSlidesRoundACornerOfUpToEightPixels(t *testing.T) {
	for overlap, passes := range map[int]bool{1: true, 8: true, 9: false} {
		run := start(t, []string{"#..", "#..", "...", "..."}, at("start", 1, 3))
		run.Hero().Teleport(fixed.V(16+5-overlap, 60))
		if run.Hold(command.Up, simtest.Second); run.Hero().Position().Y < 2*systems.Tile != passes {
			t.Errorf("clipping the corner by %d, the hero got to %v", overlap, run.Hero().Box())
		}
	}
}

func TestOnlyAFullChargeSpinsAndASpinHitsAllRound(t *testing.T) {
	for held, broken := range map[int]int{simtest.Second / 2: 0, simtest.Second: 4} {
		run := start(t, simtest.Room(11, 11), at("start", 5, 5), at("pot", 4, 6), at("pot", 4, 4), at("pot", 5, 7), at("pot", 4, 5))
		run.Hold(command.Attack, held)
		run.Hold(0, simtest.Second/2)
		if whole := slices.DeleteFunc(run.All("pot"), systems.Actor.Dead); len(whole) != 4-broken {
			t.Errorf("after holding for %d ticks, %d pots are whole", held, len(whole))
		}
	}
}

func untilShotIsNear(run simtest.Run) {
	run.UntilEvent(0, components.Fired)
	shot := run.Find("spectre_shot")
	run.Until(0, "the shot is near", func() bool { return shot.Centre().Sub(run.Hero().Centre()).Within(2 * systems.Tile) })
}

func TestTheShieldTurnsAShotBackOnItsFirerButOnlyFromInFront(t *testing.T) {
	for facing, turned := range map[string]bool{"right": true, "left": false} {
		run := start(t, simtest.Room(12, 5), with(at("start", 1, 2), "facing", facing), with(at("spectre_red", 7, 2), "facing", "left"))
		red := run.Find("spectre_red")
		untilShotIsNear(run)
		run.Hold(command.Special, 50)
		if red.Dead() != turned || lost(run.Hero()) == 0 != turned {
			t.Errorf("facing %s, the hero lost %d and the spectre %d", facing, lost(run.Hero()), lost(red))
		}
	}
}

func TestTheShieldIsBriefAndNeedsARest(t *testing.T) {
	run := start(t, corridor(3), at("start", 1, 0))
	run.Hold(command.Special, 1)
	if ticks := run.UntilState(command.Special, run.Hero(), systems.Idle); ticks > simtest.Second/2 {
		t.Errorf("it stayed up for %d ticks", ticks)
	}
	run.Hold(0, 1)
	if tap(run, command.Special); run.Hero().State() != systems.Idle {
		t.Error("it went straight up again")
	}
	run.Hold(0, simtest.Second/2)
	if tap(run, command.Special); run.Hero().State() != "shield" {
		t.Error("it would not go up after a rest")
	}
}

func TestAHeldShieldGoesUpAsSoonAsItCanAndAgainAfterEachRest(t *testing.T) {
	run := start(t, corridor(3), at("start", 1, 0))
	run.Hold(command.Attack, 1)
	if wait := run.UntilState(command.Special, run.Hero(), "shield"); wait > simtest.Second/4 {
		t.Errorf("held during a slash, it went up after %d ticks", wait)
	}
	run.UntilState(command.Special, run.Hero(), systems.Idle)
	if rest, want := run.UntilState(command.Special, run.Hero(), "shield"), run.Hero().Stats.Tower.ShieldRest.Ticks(); rest != want {
		t.Errorf("it was down for %d ticks, not %d", rest, want)
	}
}

func TestAHitStaggersTheHeroBackAndNoCrowdCanPinThem(t *testing.T) {
	run := start(t, simtest.Room(14, 7), at("start", 5, 3), with(at("spectre_grey", 7, 3), "facing", "left"),
		with(at("spectre_grey", 8, 2), "facing", "left"), with(at("spectre_grey", 8, 4), "facing", "left"))
	hero := run.Hero()
	run.UntilEvent(0, components.Hurt)
	from := *hero.Position()
	run.UntilState(0, hero, systems.Stagger)
	run.UntilState(0, hero, systems.Idle)
	if slid := hero.Position().Sub(from).Len().Round(); slid < 22 || slid > 26 {
		t.Errorf("knocked back %d pixels", slid)
	}
	if free := run.UntilState(0, hero, systems.Stagger); free < simtest.Second*3/4 {
		t.Errorf("free for only %d ticks between hits", free)
	}
}

func TestABlowFromBehindKillsAtOnce(t *testing.T) {
	for facing, dies := range map[string]bool{"right": true, "left": false, "up": false} {
		run := start(t, simtest.Room(9, 7), at("start", 3, 3), with(at("spectre_grey", 4, 3), "facing", facing))
		if run.UntilEvent(command.Attack, components.Hurt); run.Find("spectre_grey").Dead() != dies {
			t.Errorf("a spectre facing %s lost %d", facing, lost(run.Find("spectre_grey")))
		}
	}
}

package systems_test

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
)

func TestInvincibilityLastsForJustAsLongAsItIsOn(t *testing.T) {
	for world, foe := range map[level.World]string{level.Dungeon: "spectre_grey", level.Platformer: "skeleton"} {
		run := simtest.Start(t, world, simtest.Room(12, 8), leveltest.At("start", 3, 6), simtest.Facing("left", leveltest.At(foe, 5, 6)))
		health := run.Hero().Health()
		if run.Hold(command.Invincible, 10*simtest.Second); health.Now != health.Most {
			t.Errorf("%s: hurt while invincible", world)
		}
		if run.Hold(0, 3*simtest.Second); health.Now == health.Most {
			t.Errorf("%s: still invincible", world)
		}
	}
}

func TestExtraDashesAreCountedBetweenLandings(t *testing.T) {
	for extra, want := range []int{1, 2, 3, 5} {
		run := simtest.Start(t, level.Platformer, simtest.Room(60, 90), leveltest.At("start", 3, 2))
		dashes := 0
		for range 5 {
			if run.Hold(command.Special|command.ExtraDashes(extra), 2); run.Hero().State() == "dash" {
				dashes++
			}
			run.Hold(command.ExtraDashes(extra), 32)
		}
		if dashes != want {
			t.Errorf("%d dashes with %d extra, want %d", dashes, extra, want)
		}
	}
}

func TestSkippingWinsOnlyALevelThatHasAnEndAndScoresNothing(t *testing.T) {
	for goal, want := range map[string]components.Outcome{"exit": components.Won, "coin": components.Unfinished} {
		run := simtest.Start(t, level.Platformer, simtest.Room(30, 8), leveltest.At("start", 3, 6), leveltest.At(goal, 25, 6))
		if run.Hold(command.Skip, 1); run.Result().Outcome != want || run.Result().Score != 0 {
			t.Errorf("with a %s: %+v", goal, run.Result())
		}
	}
}

func TestEachDifficultyGivesFewerHeartsAndQuickerFoesThanTheLast(t *testing.T) {
	lvl := leveltest.New(t, level.Platformer, simtest.Room(12, 8), leveltest.At("start", 3, 6))
	var last stats.Row
	for i, difficulty := range stats.Difficulties() {
		run := simtest.New(t, sim.Setup{Level: lvl, Difficulty: difficulty})
		foe := *run.World.Stats.Find("skeleton")
		if hearts := run.Hero().Health().Most; hearts != [...]int{12, 8, 6}[i] {
			t.Errorf("%s: %d half hearts", difficulty, hearts)
		}
		if i > 0 && (foe.ChaseSpeed <= last.ChaseSpeed || foe.Attack.Windup >= last.Attack.Windup) {
			t.Errorf("%s: the skeleton is no quicker", difficulty)
		}
		last = foe
	}
	if _, err := sim.New(sim.Setup{Level: lvl, Difficulty: "brutal"}); err == nil {
		t.Error("an unknown difficulty was taken")
	}
}

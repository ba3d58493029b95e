package dungeon

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

func TestAHeroWhoIsNearlyDeadIsOfferedAPotionOnlyIfThereIsOne(t *testing.T) {
	s := show(t, simtest.Room(4, 4), leveltest.At("start", 1, 1))
	for _, c := range []struct {
		health, potions int
		want            string
	}{{faint + 1, 1, ""}, {faint, 0, ""}, {faint, 1, "drink"}} {
		s.Hero().Health().Now, components.Satchel.Get(s.World.ECS).Potions = c.health, c.potions
		if got := s.Lesson(s.frame); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

// seenBy is a hero face to face with a spectre that has noticed them.
func seenBy(t *testing.T, kind string) showing {
	t.Helper()
	s := show(t, simtest.Room(12, 5), leveltest.With(leveltest.At("start", 1, 2), "facing", "right"), leveltest.With(leveltest.At(kind, 6, 2), "facing", "left"))
	s.play(0, simtest.Second/2)
	return s
}

func TestClawsBringNoLesson(t *testing.T) {
	if s := seenBy(t, "spectre_grey"); s.Find("spectre_grey").GaveUp() || s.Lesson(s.frame) != "" {
		t.Errorf("the spectre is in %s, and the lesson is %q", s.Find("spectre_grey").State(), s.Lesson(s.frame))
	}
}

func TestTheShieldIsTaughtUnderFireUntilAShotIsTurnedBack(t *testing.T) {
	s := seenBy(t, "spectre_red")
	if got := s.Lesson(s.frame); got != "parry" {
		t.Fatalf("under fire the lesson is %q", got)
	}
	s.UntilEvent(command.Special, components.Turned)
	if s.Tick(s.frame); s.Lesson(s.frame) != "" || s.Find("spectre_red").Dead() {
		t.Errorf("with the shot on its way back, the lesson is %q", s.Lesson(s.frame))
	}
}

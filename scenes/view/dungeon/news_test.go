package dungeon

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim/simtest"
)

// told walks right for three seconds, and returns each toast.
func (s showing) told() (all []toast) {
	for range 3 * simtest.Second {
		if s.play(command.Right, 1); s.news.at == s.frame.Ticks {
			all = append(all, toast{id: s.news.id, left: s.news.left})
		}
	}
	return all
}

func TestEachPlateSaysHowManyAreLeftAndTheLastThatAWayOpens(t *testing.T) {
	objects := []level.Object{leveltest.At("start", 1, 2)}
	for _, column := range []int{3, 6, 9} {
		plate := leveltest.At("plate", column, 2)
		plate.Properties = level.Properties{"channel": "a"}
		objects = append(objects, plate)
	}
	want := []toast{{id: "dungeon.plates", left: 2}, {id: "dungeon.plates", left: 1}, {id: "dungeon.solved"}}
	if got := show(t, simtest.Room(14, 5), objects...).told(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestALockSaysWhichKeyItNeeds(t *testing.T) {
	for door, want := range map[string]string{"door_locked": "dungeon.locked", "door_great": "dungeon.great_lock"} {
		t.Run(door, func(t *testing.T) {
			got := show(t, []string{"......", "......"}, leveltest.At("start", 1, 1), leveltest.Area(door, 3, 0, 1, 2)).told()
			if len(got) == 0 || got[0].id != want {
				t.Errorf("got %v", got)
			}
		})
	}
}

func TestOnceTheBossHasFadedTheHeroIsSentToTheBell(t *testing.T) {
	s := show(t, simtest.Room(16, 12), leveltest.At("start", 5, 6), leveltest.Area("arena", 1, 1, 14, 10), leveltest.At("boss", 7, 6))
	boss := s.Find("boss").Become(s.World.Stats.Find("boss_blue").ID)
	s.Hero().Shelter(60 * simtest.Second)
	boss.Health().Now = 1
	s.UntilState(0, boss, "spent")
	boss.Teleport(s.Hero().Position().Add(fixed.V(30, 0)))
	s.Hero().Face(fixed.V(1, 0))
	s.UntilEvent(command.Attack, components.Died)
	if got := s.told(); !slices.Equal(got, []toast{{id: "dungeon.bell_free"}}) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyABlowOnTheWardThatFollowsNoWoundEarnsAdvice(t *testing.T) {
	s := show(t, simtest.Room(16, 12), leveltest.At("start", 5, 6), leveltest.Area("arena", 1, 1, 14, 10), leveltest.At("boss", 7, 6))
	boss := s.Find("boss")
	s.Hero().Shelter(60 * simtest.Second)
	swingUntilWarded := func() {
		t.Helper()
		for tick := range 2 * simtest.Second {
			boss.Teleport(s.Hero().Position().Add(fixed.V(30, 0)))
			s.Hero().Face(fixed.V(1, 0))
			if s.play([...]command.Command{command.Attack, 0}[tick%2], 1); len(components.Blocked.Read(s.World.ECS)) > 0 {
				return
			}
		}
		t.Fatal("no blow met the ward")
	}
	s.UntilState(0, boss, "spent")
	if swingUntilWarded(); boss.Health().Now == boss.Health().Most || s.news.id != "" {
		t.Errorf("the boss has %+v, and the hero is told %q", *boss.Health(), s.news.id)
	}
	s.play(0, followThroughTicks)
	s.UntilState(0, boss, "windup")
	if swingUntilWarded(); s.news.id != "dungeon.warded" {
		t.Errorf("a mistimed blow is told %q", s.news.id)
	}
}

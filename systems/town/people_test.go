package town_test

import (
	"slices"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/systems/town"
)

func (v visit) line() string {
	open := components.Conversation.Get(v.World.ECS)
	return town.Scene(v.World).Line(open.Line, open.Turn)
}

func TestTownspeopleWanderButNeverFar(t *testing.T) {
	v := inYard(t, nil, with(leveltest.At("visitor", 12, 5), "roam", "32"))
	visitor := v.Find("visitor")
	home, furthest := *visitor.Position(), fixed.Num(0)
	for range 60 * simtest.Second {
		v.Hold(0, 1)
		furthest = max(furthest, visitor.Position().Sub(home).Len())
	}
	if furthest < fixed.Int(16) || furthest > fixed.Int(32) {
		t.Errorf("strayed at most %d pixels", furthest.Round())
	}
}

func TestSomeoneTurnsToAHeroWhoComesCloseAndStandsToTalk(t *testing.T) {
	v := inYard(t, nil, with(leveltest.At("sailor", 8, 5), "facing", "right"))
	v.Until(command.Right, "he turns", func() bool { return *v.Find("sailor").Facing() == fixed.V(-1, 0) })
	v.by.Greet("sailor")
	at := *v.Hero().Position()
	if v.Hold(command.Left, 30); *v.Hero().Position() != at || v.Find("sailor").State() != "talk" {
		t.Error("somebody walked off in mid-sentence")
	}
}

func TestAHeroGoesRoundSomeoneAndNeverThroughThem(t *testing.T) {
	for _, aside := range []int{-3, 0, 3} {
		v := inYard(t, nil, leveltest.At("sailor", 6, 5))
		sailor := v.Find("sailor")
		sailor.Position().Y += fixed.Int(aside)
		v.Until(command.Right, "the hero is past", func() bool {
			if sailor.Centre().Sub(v.Hero().Centre()).Within(fixed.Int(10)) {
				t.Fatalf("%d pixels aside, the hero walked into him", aside)
			}
			return v.column() > 7
		})
	}
}

func TestPeopleHaveSomethingElseToSayEachTimeAndAsBellsComeHome(t *testing.T) {
	var heard []string
	for _, flags := range [][]string{nil, {"bells_1", "bells_2"}} {
		v := inYard(t, flags, leveltest.At("sweeper", 3, 5))
		for range 2 {
			v.by.Greet("sweeper")
			heard = append(heard, v.line())
			v.by.Press(command.Interact)
		}
	}
	if want := []string{"sweeper.prize", "sweeper.dead", "sweeper.confetti", "sweeper.prize"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q, want %q", heard, want)
	}
}

func TestTheOldManLetsNobodyThroughUntilHeIsTalkedRound(t *testing.T) {
	v := inTeis(t, "harbour")
	v.by.Talk("old_man", "hero.hurry")
	v.by.Talk("old_man", "hero.depends", "hero.going_up")
	for _, push := range []command.Command{command.Up, command.Up | command.Left, command.Up | command.Right} {
		v.by.Greet("old_man")
		v.by.Press(command.Interact)
		v.by.Press(command.Interact)
		v.by.Press(command.Interact)
		if v.Hold(push, simtest.Second); v.World.Level.ID != "harbour" || v.has("old_man_moved") {
			t.Fatal("he was pushed past")
		}
	}
	v.by.Talk("old_man", "hero.depends", "hero.why_ask")
	v.by.Enter("tavern")
}

func TestEitherOfTwoPlayersMayTalkAndBothListen(t *testing.T) {
	v := begin(t, sim.Setup{Level: yard(t, leveltest.At("cat", 3, 5)), Players: 2})
	v.Step(command.Set{0, command.Interact})
	if v.Step(command.Set{command.Down, 0}); v.Hero().State() != "talk" {
		t.Fatalf("player one is in the state %s", v.Hero().State())
	}
	if v.Step(command.Set{command.Interact, 0}); town.Talking(v.World) {
		t.Error("player one could not close the box")
	}
}

func TestAPlayersOwnWordsAreSaidAPageAtATime(t *testing.T) {
	v := inYard(t, nil, with(leveltest.At("mayor", 3, 5), "text", "One.\nTwo.\n"))
	var pages []string
	for v.by.Greet("mayor"); town.Talking(v.World); v.by.Press(command.Jump) {
		page, _ := town.Page(v.World)
		pages = append(pages, page)
	}
	if !slices.Equal(pages, []string{"One.", "Two."}) || len(v.flags()) > 0 {
		t.Errorf("she said %q, and set %q", pages, v.flags())
	}
}

func TestAMapThatNamesWhatTheStoryLacksIsRefused(t *testing.T) {
	for want, object := range map[string]level.Object{
		`no topic "gossip"`:   with(leveltest.At("cat", 5, 5), "talk", "gossip"),
		`no flag "sunny"`:     with(leveltest.At("cat", 5, 5), "when", "!sunny"),
		`"madrid", which is`:  with(leveltest.Area("doorway", 5, 5, 1, 1), "to", "madrid"),
		`property "cooldown"`: with(leveltest.Area("event", 5, 5, 1, 1), "talk", "puddle", "cooldown", "soon"),
	} {
		if _, err := sim.New(sim.Setup{Level: yard(t, object)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAChoiceWhoseConditionFailsIsPassedOver(t *testing.T) {
	v := inYard(t, []string{"hurried"}, leveltest.At("old_man", 3, 5))
	v.by.Greet("old_man")
	v.by.Press(command.Interact)
	var offered []string
	for range 3 {
		offered = append(offered, town.Scene(v.World).Choices[components.Conversation.Get(v.World.ECS).Cursor].Say)
		v.by.Press(command.Down)
	}
	if want := []string{"hero.rain_yes", "hero.depends", "hero.rain_yes"}; !slices.Equal(offered, want) {
		t.Errorf("went round %q, want %q", offered, want)
	}
}

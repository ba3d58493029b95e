package scenes

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/platform"
	"threeroads/scenes/play"
	"threeroads/scenes/results"
	"threeroads/scenes/scene/scenetest"
)

// runOffACliff plays a long ledge with a checkpoint and a relic, holding right.
func runOffACliff(t *testing.T) *session {
	s := newSession(t, Config{})
	air := "............................................................"
	lvl := scenetest.Abbey(t, []string{air, air, air, air, "####################################........................"},
		leveltest.At("start", 2, 3), leveltest.At("checkpoint", 3, 3), leveltest.At("relic_cross", 5, 3))
	must(t, s.Play(lvl))
	s.Wait(60)
	s.Frame(down(platform.KeyRight))
	return s
}

func TestTheCameraLeadsARunningKnightAndNeverStepsBack(t *testing.T) {
	s := runOffACliff(t)
	knight, corner := s.playing().Run.Game.Player(0), 0
	for knight.Grounded() {
		s.Frame()
		for _, fraction := range []float64{0.25, 0.5, 0.75, 1} {
			s.playing().Draw(fraction)
			now := knight.Position().X.Round() - s.playing().View.Focus().X
			if now < corner {
				t.Fatalf("the view went from %d back to %d", corner, now)
			}
			corner = now
		}
	}
	if focus := s.playing().View.Focus().X; focus > 235 {
		t.Errorf("he is drawn at %d, with no more ahead of him than behind", focus)
	}
}

func TestTheCameraIsBackWithTheKnightAsHeReturns(t *testing.T) {
	s := runOffACliff(t)
	for len(components.Returned.Read(s.playing().Run.Game.World.ECS)) == 0 {
		s.Frame()
	}
	if s.draw(); s.playing().View.Focus().X != 56 {
		t.Errorf("he is drawn at %v", s.playing().View.Focus())
	}
}

func TestALostRunGoesOnFromItsCheckpointByAJumpOrFromTheResults(t *testing.T) {
	for name, ask := range map[string]func(*session){
		"a jump":      func(s *session) { s.Wait(play.CalmTicks + 1); s.Tap(platform.KeySpace) },
		"the results": func(s *session) { s.Wait(play.LingerTicks + results.DeafTicks); s.Tap(platform.KeyEnter) },
	} {
		s := runOffACliff(t)
		game := s.playing().Run.Game
		for !game.Over() {
			s.Frame()
		}
		lostAt := s.ticks()
		s.Frame(up(platform.KeyRight))
		ask(s)
		s.Wait(2)
		if s.Expect(" - Lost Templar"); game.Over() || s.ticks() <= lostAt || game.Player(0).Position().X.Round() != 56 {
			t.Errorf("after %s the run is %+v", name, game.Result())
		}
		must(t, s.playing().Run.Recorder.Replay().Verify())
		if s.best().Relics != 0b010 {
			t.Errorf("the best is %+v", s.best())
		}
	}
}

func TestAWinPutsItsTimeRelicAndMedalInTheResultsAndTheBest(t *testing.T) {
	s := newSession(t, Config{})
	lvl := scenetest.Abbey(t, []string{"........", "........", "########"},
		leveltest.At("start", 0, 1), leveltest.At("relic_casket", 3, 1), leveltest.At("exit", 7, 1))
	lvl.Properties = level.Properties{"gold": "0.1", "silver": "20", "bronze": "30"}
	road := s.roads.Of(level.Platformer)
	road.Levels = []*level.Level{lvl}
	s.start(level.Platformer).Frame(down(platform.KeyRight))
	s.Wait(90 + play.LingerTicks)
	for _, want := range []results.Figure{{Label: "templar.relics", Value: "1/3", Bettered: true}, {Label: "templar.medal", Value: "Silver", Bettered: true}} {
		if got := s.Showing().(*results.Results).Figures; !slices.Contains(got, want) {
			t.Errorf("the results have %v, want %v among them", got, want)
		}
	}
	if best := s.best(); best.WinTicks != s.ticks() || best.Relics != 0b100 {
		t.Errorf("the best is %+v", best)
	}
}

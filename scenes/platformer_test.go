package scenes

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/platform"
	"threeroads/internal/tiled"
	"threeroads/systems/platformer"
)

// inTheAbbey makes a level of air and stone that can be drawn.
func inTheAbbey(t *testing.T, rows []string, objects ...level.Object) *level.Level {
	m := leveltest.Map(t, level.Platformer, rows, objects...)
	m.Tilesets = []tiled.TilesetRef{{FirstGID: 1, Source: "abbey.tsx"}}
	m.Properties = append(m.Properties, tiled.Property{Name: "look", Value: "abbey"})
	for i := range m.Layers[0].Tiles {
		m.Layers[0].Tiles[i]-- // air is no tile, and stone the first
	}
	lvl, err := level.Build("test.tmx", m)
	must(t, err)
	return lvl
}

// runOffACliff plays a long ledge with a checkpoint and a relic, holding right.
func runOffACliff(t *testing.T) *session {
	s := newSession(t, Config{})
	air := "............................................................"
	lvl := inTheAbbey(t, []string{air, air, air, air, "####################################........................"},
		leveltest.At("start", 2, 3), leveltest.At("checkpoint", 3, 3), leveltest.At("relic_cross", 5, 3))
	must(t, s.Play(lvl))
	s.wait(60)
	s.frame(down(platform.KeyRight))
	return s
}

func TestTheCameraLeadsARunningKnightAndNeverStepsBack(t *testing.T) {
	s := runOffACliff(t)
	knight, corner := s.play.run.game.Player(0), 0
	for knight.Grounded() {
		s.frame()
		for _, fraction := range []float64{0.25, 0.5, 0.75, 1} {
			s.play.draw(fraction)
			now := knight.Position().X.Round() - s.play.view.Focus().X
			if now < corner {
				t.Fatalf("the view went from %d back to %d", corner, now)
			}
			corner = now
		}
	}
	if focus := s.play.view.Focus().X; focus > 235 {
		t.Errorf("he is drawn at %d, with no more ahead of him than behind", focus)
	}
}

func TestTheCameraIsBackWithTheKnightAsHeReturns(t *testing.T) {
	s := runOffACliff(t)
	for len(components.Returned.Read(s.play.run.game.World.ECS)) == 0 {
		s.frame()
	}
	if s.draw(); s.play.view.Focus().X != 56 {
		t.Errorf("he is drawn at %v", s.play.view.Focus())
	}
}

func TestALostRunGoesOnFromItsCheckpointByAJumpOrFromTheResults(t *testing.T) {
	for name, ask := range map[string]func(*session){
		"a jump":      func(s *session) { s.wait(calmTicks + 1); s.tap(platform.KeySpace) },
		"the results": func(s *session) { s.wait(lingerTicks + deafTicks); s.tap(platform.KeyEnter) },
	} {
		s := runOffACliff(t)
		game := s.play.run.game
		for !game.Over() {
			s.frame()
		}
		lostAt := s.ticks()
		s.frame(up(platform.KeyRight))
		ask(s)
		s.wait(2)
		if s.expect(" - Lost Templar"); game.Over() || s.ticks() <= lostAt || game.Player(0).Position().X.Round() != 56 {
			t.Errorf("after %s the run is %+v", name, game.Result())
		}
		must(t, s.play.run.recorder.Replay().Verify())
		if s.play.best().Relics != 0b010 {
			t.Errorf("the best is %+v", s.play.best())
		}
	}
}

func TestEveryMoveHasALessonThatFitsInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{})
	for _, move := range platformer.Moves() {
		lesson := leveltest.Area("lesson", 0, 0, 3, 2)
		lesson.Properties = level.Properties{"move": move}
		must(t, s.Play(inTheAbbey(t, []string{"...", "...", "###"}, leveltest.At("start", 1, 1), lesson)))
		s.wait(hintTicks)
		if taught := s.play.road.Lessons[move]; len(taught) == 0 || s.play.hint.left == 0 || s.play.hint.prompts[0].Label != taught[0].Label {
			t.Fatalf("for %s the hint is %+v", move, s.play.hint)
		}
		for _, code := range s.config.Words.Codes() {
			must(t, s.config.Words.Use(code))
			if s.draw(); s.ui.Overflow != "" || len(s.config.Words.Unknown()) > 0 {
				t.Errorf("%s in %s: %q does not fit, or %q is missing", move, code, s.ui.Overflow, s.config.Words.Unknown())
			}
		}
	}
}

func TestAWinPutsItsTimeRelicAndMedalInTheResultsAndTheLevelList(t *testing.T) {
	s := newSession(t, Config{})
	lvl := inTheAbbey(t, []string{"........", "........", "########"},
		leveltest.At("start", 0, 1), leveltest.At("relic_casket", 3, 1), leveltest.At("exit", 7, 1))
	lvl.Properties = level.Properties{"gold": "0.1", "silver": "20", "bronze": "30"}
	road := s.roadOf(level.Platformer)
	road.levels = []*level.Level{lvl}
	s.start(level.Platformer).frame(down(platform.KeyRight))
	s.wait(90 + lingerTicks)
	if got, want := s.play.prizeFigures(), []figure{{"templar.relics", "1/3", true}, {"templar.medal", "Silver", true}}; !slices.Equal(got, want) {
		t.Errorf("the results have %v, want %v", got, want)
	}
	won := s.ticks()
	_, err := s.Shoot(t.Context(), Shot{Screen: ScreenLevels, Setup: s.play.run.game.Setup})
	must(t, err)
	if listed := s.scene.(*prizeList).stakes[0]; listed.best.WinTicks != won || listed.best.Relics != 0b100 || listed.times[1] != "0:20.00" {
		t.Errorf("the list has %+v", listed)
	}
}

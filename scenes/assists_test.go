package scenes

import (
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/stats"
	"threeroads/internal/store"
	"threeroads/scenes/play"
	"threeroads/scenes/results"
)

// setAssist changes a row of the assists from play, and goes back to it.
func (s *session) setAssist(label string, presses ...platform.Key) {
	s.T.Helper()
	s.Tap(platform.KeyEscape)
	s.Choose("menu.options", "options.assists")
	s.Point(label)
	s.Tap(presses...)
	s.Tap(platform.KeyEscape, platform.KeyEscape, platform.KeyEscape)
}

// visit starts any world, the town included.
func (s *session) visit(world level.World) *session {
	lvl, err := level.Shipped(world, "")
	must(s.T, err)
	must(s.T, s.Play(lvl))
	return s
}

func (s *session) expectMarks(want board.Marks) {
	s.T.Helper()
	recorded := s.playing().Run.Recorder.Replay()
	if must(s.T, recorded.Verify()); board.Of(recorded).Marks != want {
		s.T.Errorf("the run is marked %q, want %q", board.Of(recorded).Marks, want)
	}
}

func TestAssistsSwitchedOnMidLevelWorkAtOnceAndOutlastContinue(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir), Seed: new(uint64(1))}).start(level.Runner)
	s.Tap(platform.KeySpace)
	s.expectMarks(0)
	s.setAssist("options.invincible", platform.KeyRight)
	for range 600 {
		s.tick()
	}
	if s.expectMarks(board.Assists); s.playing().Run.Game.Over() {
		t.Fatal("the invincible runner crashed")
	}
	s.setAssist("options.speed", platform.KeyLeft, platform.KeyLeft, platform.KeyLeft, platform.KeyLeft, platform.KeyLeft)
	before := s.ticks()
	if s.Wait(20); s.ticks() != before+10 {
		t.Errorf("%d ticks in 20 frames at half speed", s.ticks()-before)
	}
	s.CloseLevel()
	s.reopen(dir).continueFromTitle().expectMarks(board.Assists | board.Slowed)
}

func TestHoldingRewindGoesBackInEveryWorldOnlyIfItIsOn(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.AllWorlds() {
		for _, on := range []bool{false, true} {
			s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind = on })
			s.visit(world).Frame(down(platform.KeyRight))
			for range 59 {
				s.tick()
			}
			s.Frame(up(platform.KeyRight), down(platform.KeyZ))
			s.Wait(4)
			s.Frame(up(platform.KeyZ))
			if want := map[bool]int{false: 66, true: 51}[on]; s.ticks() != want {
				t.Errorf("%s with rewind %v: at tick %d, want %d", world, on, s.ticks(), want)
			}
		}
		s.expectMarks(board.Rewound)
	}
}

func TestARaceEndsWithItsVerdictInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{Players: 2}).start(level.Runner)
	s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind, settings.Assists.Dashes = true, store.OneDash })
	s.playing().Run.Game.Player(1).Shelter(400)
	s.crash()
	s.Wait(play.LingerTicks + 1)
	s.Expect(" - Hedge Run - Player 2 Wins")
	s.ExpectToFitInEveryLanguage()
}

func TestALossCanBeRewoundFromItsResults(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind = true })
	s.crash()
	s.Wait(play.LingerTicks + results.DeafTicks)
	if s.Choose("assist.rewind"); s.playing().Run.Game.Over() {
		t.Error("the run is still lost")
	}
	s.expectMarks(board.Rewound)
}

func TestSkippingALevelWinsItAsAssistedAndEarnsNothing(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	s.Tap(platform.KeyEscape)
	if s.Choose("menu.options", "options.assists", "options.skip"); s.playing().Run.Game.Result().Outcome != components.Won {
		t.Fatal("the level was not won")
	}
	if s.expectMarks(board.Assists); s.planner.Best(s.playing().Level()).WinTicks != 0 {
		t.Error("it counts as the best time")
	}
	for _, achievement := range s.levels.Feats.Achievements {
		if achievement.Earned(s.Store) {
			t.Errorf("it earned %+v", achievement)
		}
	}
	for _, statistic := range s.levels.Feats.Statistics {
		if statistic.Name == "wins" && statistic.Progress(s.Store) != 0 {
			t.Error("it counts as a victory")
		}
	}
}

func TestASkippedLevelTakesNoMedalAndNoBestTimeAmongAssistedRuns(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.setAssist("options.invincible", platform.KeyRight)
	game := s.playing().Run.Game
	s.Tap(platform.KeyEscape)
	s.Choose("menu.options", "options.assists", "options.skip")
	s.Wait(2 * play.LingerTicks)
	s.Expect(" - Lost Templar - Level skipped")
	if got, want := s.Showing().(*results.Results).Figures, results.Tally(game); !slices.Equal(got, want) {
		t.Errorf("the results have %v, want only %v", got, want)
	}
	if best := s.planner.Best(game.Setup.Level); best.WinTicks != 0 {
		t.Errorf("the best is %+v", best)
	}
}

func TestADifficultyAppliesFromTheNextRestartAndHasItsOwnBoard(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.setAssist("options.difficulty", platform.KeyRight)
	before := board.For(s.playing().Run.Game.Setup).Difficulty
	if s.Tap(platform.KeyR); before != string(stats.Normal) || board.For(s.playing().Run.Game.Setup).Difficulty != string(stats.Hard) {
		t.Errorf("it was %s, and is %s", before, board.For(s.playing().Run.Game.Setup).Difficulty)
	}
}

func TestAPartnerJoinsAndLeavesAtAPressInEveryWorld(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.AllWorlds() {
		s.visit(world).Tap(platform.KeyF2)
		if s.playing().Run.Game.Players() != 2 || s.planner.Players != 2 {
			t.Fatalf("%s: nobody joined", world)
		}
		s.ExpectToFitInEveryLanguage() // with the controls of both
		if s.Tap(platform.KeyF2); s.playing().Run.Game.Players() != 1 || board.Of(s.playing().Run.Recorder.Replay()).Players != 2 {
			t.Errorf("%s: %d play, on the board for %d", world, s.playing().Run.Game.Players(), board.Of(s.playing().Run.Recorder.Replay()).Players)
		}
		s.expectMarks(0)
	}
}

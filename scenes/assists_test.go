package scenes

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/alloctest"
	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/rng"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/split"
	"threeroads/internal/stats"
	"threeroads/internal/store"
)

// setAssist changes a row of the assists from play, and goes back to it.
func (s *session) setAssist(label string, presses ...platform.Key) {
	s.t.Helper()
	s.tap(platform.KeyEscape)
	s.follow("menu.options", "options.assists")
	s.point(label)
	s.tap(presses...)
	s.tap(platform.KeyEscape, platform.KeyEscape, platform.KeyEscape)
}

// visit starts any world, the town included.
func (s *session) visit(world level.World) *session {
	lvl, err := level.Shipped(world, "")
	must(s.t, err)
	must(s.t, s.Play(lvl))
	return s
}

func (s *session) expectMarks(want board.Marks) {
	s.t.Helper()
	recorded := s.play.run.recorder.Replay()
	if must(s.t, recorded.Verify()); board.Of(recorded).Marks != want {
		s.t.Errorf("the run is marked %q, want %q", board.Of(recorded).Marks, want)
	}
}

func TestAssistsSwitchedOnMidLevelWorkAtOnceAndOutlastContinue(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir), Seed: new(uint64(1))}).start(level.Runner)
	s.tap(platform.KeySpace)
	s.expectMarks(0)
	s.setAssist("options.invincible", platform.KeyRight)
	for range 600 {
		s.tick()
	}
	if s.expectMarks(board.Assists); s.play.run.game.Over() {
		t.Fatal("the invincible runner crashed")
	}
	s.setAssist("options.speed", platform.KeyLeft, platform.KeyLeft, platform.KeyLeft, platform.KeyLeft, platform.KeyLeft)
	before := s.ticks()
	if s.wait(20); s.ticks() != before+10 {
		t.Errorf("%d ticks in 20 frames at half speed", s.ticks()-before)
	}
	s.closeLevel()
	s.reopen(dir).continueFromTitle().expectMarks(board.Assists | board.Slowed)
}

func TestHoldingRewindGoesBackInEveryWorldOnlyIfItIsOn(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.AllWorlds() {
		for _, on := range []bool{false, true} {
			s.changeSettings(func(settings *store.Settings) { settings.Assists.Rewind = on })
			s.visit(world).frame(down(platform.KeyRight))
			for range 59 {
				s.tick()
			}
			s.frame(up(platform.KeyRight), down(platform.KeyZ))
			s.wait(4)
			s.frame(up(platform.KeyZ))
			if want := map[bool]int{false: 66, true: 51}[on]; s.ticks() != want {
				t.Errorf("%s with rewind %v: at tick %d, want %d", world, on, s.ticks(), want)
			}
		}
		s.expectMarks(board.Rewound)
	}
}

func TestEveryWorldCanBeDrawnWhereverRewindingAndJoiningLeaveIt(t *testing.T) {
	s, mash, random := newSession(t, Config{Seed: new(uint64(1))}), simtest.Mash(1), rng.Stream(1)
	s.changeSettings(func(settings *store.Settings) { settings.Assists.Invincible = true })
	for _, world := range level.AllWorlds() {
		p := s.visit(world).play
		for range 2000 {
			p.chosen = mash()
			switch random.Below(100) {
			case 0:
				p.askForPartner()
				p.tick()
			case 1:
				p.rewind(random.Below(100))
			default:
				p.tick()
				continue
			}
			p.draw(1)
		}
		s.expectMarks(board.Assists | board.Rewound)
	}
}

func TestARaceEndsWithItsVerdictInEveryLanguage(t *testing.T) {
	s := newSession(t, Config{Players: 2}).start(level.Runner)
	s.changeSettings(func(settings *store.Settings) { settings.Assists.Rewind, settings.Assists.Dashes = true, store.OneDash })
	s.play.run.game.Player(1).Shelter(400)
	s.crash()
	s.wait(lingerTicks + 1)
	s.expect(" - Hedge Run - Player 2 Wins")
	for _, code := range s.config.Words.Codes() {
		must(t, s.config.Words.Use(code))
		if s.draw(); s.ui.Overflow != "" || len(s.config.Words.Unknown()) > 0 {
			t.Errorf("%s: %q does not fit, and %q are unknown", code, s.ui.Overflow, s.config.Words.Unknown())
		}
	}
}

func TestALossCanBeRewoundFromItsResults(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.changeSettings(func(settings *store.Settings) { settings.Assists.Rewind = true })
	s.crash()
	s.wait(lingerTicks + deafTicks)
	if s.follow("assist.rewind"); s.play.run.game.Over() {
		t.Error("the run is still lost")
	}
	s.expectMarks(board.Rewound)
}

func TestSkippingALevelWinsItOnAnotherBoardAndEarnsNothing(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	s.tap(platform.KeyEscape)
	if s.follow("menu.options", "options.assists", "options.skip"); s.play.run.game.Result().Outcome != components.Won {
		t.Fatal("the level was not won")
	}
	if s.expectMarks(board.Assists); s.bestOn(s.play.level()).WinTicks != 0 {
		t.Error("it counts as the best time")
	}
	for _, achievement := range s.feats.Achievements {
		if achievement.Earned(s.config.Store) {
			t.Errorf("it earned %+v", achievement)
		}
	}
}

func TestADifficultyAppliesFromTheNextRestartAndHasItsOwnBoard(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.setAssist("options.difficulty", platform.KeyRight)
	before := s.play.board().Difficulty
	if s.tap(platform.KeyR); before != string(stats.Normal) || s.play.board().Difficulty != string(stats.Hard) {
		t.Errorf("it was %s, and is %s", before, s.play.board().Difficulty)
	}
}

func TestAPartnerJoinsAndLeavesAtAPressInEveryWorld(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.AllWorlds() {
		s.visit(world).tap(platform.KeyF2)
		if s.play.run.game.Players() != 2 || s.config.Players != 2 {
			t.Fatalf("%s: nobody joined", world)
		}
		if s.tap(platform.KeyF2); s.play.run.game.Players() != 1 || s.play.board().Players != 2 {
			t.Errorf("%s: %d play, on the board for %d", world, s.play.run.game.Players(), s.play.board().Players)
		}
		s.expectMarks(0)
	}
}

func TestTheBestRunsSplitsAreKeptForTheNext(t *testing.T) {
	s := newSession(t, Config{})
	s.playProofUntil(level.Platformer, s.roadOf(level.Platformer).levels[0].ID, func() bool { return s.play.run.game.Over() })
	won, count := s.ticks(), len(s.play.run.splits)
	s.tap(platform.KeyR)
	if finish, _ := s.play.bestSplits.TimeAt(split.Split{Object: split.Finish}); finish != won || count < 2 || len(s.play.bestSplits) != count {
		t.Errorf("won at tick %d with %d splits, and kept %v", won, count, s.play.bestSplits)
	}
	s.changeSettings(func(settings *store.Settings) { settings.Timer, settings.Inputs = true, true })
	s.play.run.splits = s.play.bestSplits
	if allocations := alloctest.Count(5, s.play.drawSpeedrun); allocations > 0 {
		t.Errorf("the timer and the input display allocate %v times a frame", allocations)
	}
}

package scenes

import (
	"fmt"
	"slices"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/feat"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/scenes/play"
	"threeroads/scenes/records"
	"threeroads/scenes/results"
	"threeroads/scenes/run"
)

// playProof plays the open level as the solver did, until the results are shown.
func (s *session) playProof() {
	s.T.Helper()
	proof, err := replay.Proof(s.playing().Level())
	must(s.T, err)
	for frames := proof.Frames(); frames.Next(); {
		s.playing().Step(frames.Commands)
	}
	s.Wait(play.LingerTicks + 1)
}

// addLosses stores runs of the endless runner, on the seeds from 1.
func (s *session) addLosses(count int) {
	for seed := range uint64(count) {
		lost, err := run.Start(s.planner.Setup(s.roads.Of(level.Runner).Levels[0], seed+1))
		must(s.T, err)
		for !lost.Game.Over() {
			lost.Recorder.Step(command.Set{command.Jump})
		}
		s.Store.AddRun(lost.Recorder.Replay())
	}
	s.Store.Flush()
}

// openRunnersBoard goes from the title to the endless runner's board.
func (s *session) openRunnersBoard() {
	s.showRecords()
	s.Tap(platform.KeyEnter)
	s.Tap(slices.Repeat([]platform.Key{platform.KeyLeft}, len(s.roads.Of(level.Runner).Levels)+len(s.roads.Of(level.Horde).Levels))...)
	s.Expect(" - Leaderboards")
}

func TestABoardPagesAndItsRunsCanBeWatchedAndRacedOnTheirOwnSeed(t *testing.T) {
	s := newSession(t, Config{})
	s.addLosses(9)
	lvl := s.roads.Of(level.Runner).Levels[0]
	last, err := s.Store.Page(board.For(s.planner.Setup(lvl, 0)), store.ByScore, 8, 1)
	must(t, err)
	s.openRunnersBoard()
	s.Tap(platform.KeyDown, platform.KeyDown, platform.KeyDown, platform.KeyRight, platform.KeyRight, platform.KeyEnter, platform.KeyEnter)
	s.Expect(" - Replay")
	s.Tap(platform.KeyEscape)
	s.Expect(" - Leaderboards")
	s.Tap(platform.KeyEnter, platform.KeyDown, platform.KeyEnter)
	for range 2 {
		s.Wait(2)
		if s.playing().Run.Game.Setup.Seed != last[0].Seed || len(s.playing().View.Ghosts) != 1 || s.playing().View.Ghosts[0].Name != last[0].Name {
			t.Fatalf("racing %v on seed %d, want the ninth run's, %d", s.playing().View.Ghosts, s.playing().Run.Game.Setup.Seed, last[0].Seed)
		}
		s.Tap(platform.KeyR)
	}
}

func TestABoardWithLossesAndNoWinOpensOnThem(t *testing.T) {
	s := newSession(t, Config{})
	lost, err := run.Start(s.planner.Setup(s.roads.Of(level.Runner).Levels[1], 1))
	must(t, err)
	for !lost.Game.Over() {
		lost.Recorder.Step(command.Set{command.Jump})
	}
	s.Store.AddRun(lost.Recorder.Replay())
	s.Store.Flush()
	s.openRunnersBoard()
	s.Tap(platform.KeyRight, platform.KeyDown, platform.KeyDown, platform.KeyDown, platform.KeyEnter, platform.KeyDown, platform.KeyEnter)
	s.Wait(2)
	if ghosts := s.playing().View.Ghosts; len(ghosts) != 1 || ghosts[0].Name != s.Store.Profile().Name {
		t.Errorf("the board's first run is %v, want the player's", ghosts)
	}
}

func TestTheTownAddsToTheTimePlayedAndToNoOtherStatistic(t *testing.T) {
	s := newSession(t, Config{})
	s.storyWith(50)
	s.Wait(10)
	for _, statistic := range s.levels.Feats.Statistics {
		if got := statistic.Progress(s.Store); (got > 0) != (statistic.Name == "time") {
			t.Errorf("%s is %d", statistic.Name, got)
		}
	}
}

func TestTheBestRunIsAGhostWhereTheOptionSaysSoEvenInTheNextSession(t *testing.T) {
	for world, byDefault := range map[level.World]bool{level.Platformer: true, level.Dungeon: false} {
		dir := t.TempDir()
		s := newSession(t, Config{Store: openStore(dir)}).start(world)
		s.playProof()
		s.Tap(platform.KeyR)
		for _, s := range []*session{s, s.reopen(dir).start(world)} {
			for choice, want := range map[store.Preference]bool{store.Auto: byDefault, store.On: true, store.Off: false} {
				s.ChangeSettings(func(settings *store.Settings) { settings.Ghost = choice })
				if s.Frame(); len(s.playing().View.Ghosts) > 0 != want {
					t.Errorf("%s with the option %s: ghosts %v", world, choice, s.playing().View.Ghosts)
				}
			}
		}
	}
}

func TestTheResultsGiveARunsPlaceOnItsBoard(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(5))})
	s.addLosses(3)
	s.start(level.Runner).crash()
	mine := board.EntryOf(s.playing().Run.Recorder.Replay())
	s.Wait(play.LingerTicks)
	runs, err := s.Store.Page(mine.Key, store.ByScore, 0, 9)
	must(t, err)
	place := 1 + slices.IndexFunc(runs, func(r store.Run) bool { return r.ID == mine.ID })
	if want := (results.Figure{Label: "boards.score_rank", Value: fmt.Sprintf("%d/4", place)}); !slices.Contains(s.Showing().(*results.Results).Figures, want) {
		t.Errorf("the results are %v, want %v among them", s.Showing().(*results.Results).Figures, want)
	}
}

func TestARunOfOlderRulesCanBeRacedButNotWatched(t *testing.T) {
	s := newSession(t, Config{})
	lvl := s.roads.Of(level.Dungeon).Levels[0]
	old, err := replay.Proof(lvl)
	must(t, err)
	old.Rules--
	s.offerRun(records.Pick{Replay: old, Level: lvl, Behind: s.drawTown})
	if s.Tap(platform.KeyEnter); s.playing() == nil || len(s.playing().View.Ghosts) != 1 {
		t.Errorf("at %q with no ghost", s.Window.Title)
	}
}

func TestAnAchievementIsAnnouncedAndKept(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)}).start(level.Platformer)
	var sounds []string
	s.Kit.Play = func(name string) { sounds = append(sounds, name) }
	s.playProof()
	relics := s.levels.Feats.Achievements[slices.IndexFunc(s.levels.Feats.Achievements, func(f *feat.Feat) bool { return f.Name == "relics" })]
	if !slices.Contains(sounds, records.SoundEarned) || !relics.Earned(s.reopen(dir).Store) {
		t.Errorf("the sounds were %q, and the progress is %d", sounds, relics.Progress(s.Store))
	}
}

func TestTheRecordsAndTheViewerFitInEveryLanguageAndDrawWithoutAllocating(t *testing.T) {
	s := newSession(t, Config{})
	s.addLosses(9)
	words := s.Words
	check := func(keys ...platform.Key) {
		t.Helper()
		for _, key := range keys {
			if s.Tap(key); s.Kit.Overflow != "" || len(words.Unknown()) > 0 || s.Err() != nil {
				t.Fatalf("%s: %q does not fit, no message for %q, error %v", s.Window.Title, s.Kit.Overflow, words.Unknown(), s.Err())
			}
		}
		if allocations := alloctest.Count(20, func() { s.Frame() }); allocations > 0 {
			t.Errorf("%s: %v allocations a frame", s.Window.Title, allocations)
		}
	}
	times := func(count int, key platform.Key) []platform.Key { return slices.Repeat([]platform.Key{key}, count) }
	for _, code := range words.Codes() {
		must(t, words.Use(code))
		s.showRecords()
		check(platform.KeyEnter)
		check(times(20, platform.KeyRight)...)
		check(platform.KeyUp, platform.KeyEnter)
		check(platform.KeyEnter)
		check(platform.KeyEnter, platform.KeyDown, platform.KeyDown)
		check(platform.KeyEscape, platform.KeyEscape, platform.KeyDown, platform.KeyEnter)
		check(times(len(s.levels.Feats.Achievements), platform.KeyDown)...)
		check(platform.KeyEscape, platform.KeyDown, platform.KeyEnter)
		check(platform.KeyEscape, platform.KeyEscape)
		check(platform.KeyDown)
	}
}

func TestHalfARunIsNoRivalToTheWholeAndAFirstWinHasNothingToBeat(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	game := s.playing().Run.Game
	for game.Result().Score == 0 && !game.Over() {
		s.command(command.Right | command.Jump*command.Command(game.Result().Ticks/20%2))
	}
	if game.Over() {
		t.Fatal("the run was over before it scored")
	}
	s.winLevel() // which restarts first
	figures := s.Showing().(*results.Results).Figures
	if i := slices.IndexFunc(figures, func(f results.Figure) bool { return f.Label == "results.best" || f.Label == "boards.time_rank" }); i >= 0 {
		t.Errorf("the results have %v", figures[i])
	}
}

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
	"threeroads/scenes/records"
)

// playProof plays the open level as the solver did, until the results are shown.
func (s *session) playProof() {
	s.t.Helper()
	proof, err := replay.Proof(s.play.level())
	must(s.t, err)
	for frames := proof.Frames(); frames.Next(); {
		s.play.step(frames.Commands)
	}
	s.wait(lingerTicks + 1)
}

// addLosses stores runs of the endless runner, on the seeds from 1.
func (s *session) addLosses(count int) {
	for seed := range uint64(count) {
		lost, err := startRun(s.setupOf(s.roadOf(level.Runner).levels[0], seed+1))
		must(s.t, err)
		for !lost.game.Over() {
			lost.recorder.Step(command.Set{command.Jump})
		}
		s.config.Store.AddRun(lost.recorder.Replay())
	}
	s.config.Store.Flush()
}

// openRunnersBoard goes from the title to the endless runner's board.
func (s *session) openRunnersBoard() {
	s.showRecords()
	s.tap(platform.KeyEnter)
	s.tap(slices.Repeat([]platform.Key{platform.KeyLeft}, len(s.roadOf(level.Runner).levels)+len(s.roadOf(level.Horde).levels))...)
	s.expect(" - Leaderboards")
}

func TestAnIdleTitlePlaysEachWorldInTurnEarnsNothingAndReturnsAtAnyPress(t *testing.T) {
	s := newSession(t, Config{})
	s.wait(idleTicks - 1)
	s.frame(platform.Event{Kind: platform.EventMouseMove})
	s.wait(2)
	s.expect("")
	for i, press := range [][]platform.Event{
		{down(platform.KeyZ), up(platform.KeyZ)},
		{{Kind: platform.EventMouseDown, Mouse: platform.MouseLeft}},
		{{Kind: platform.EventPadAdded}, {Kind: platform.EventPadDown, Button: platform.ButtonSouth}},
	} {
		s.wait(idleTicks + 200)
		s.expect(" - Demo")
		if got := s.scene.(*demo).level.World; got != s.roads[i].world {
			t.Errorf("demo %d is of the %s", i, got)
		}
		s.frame(press...)
		s.wait(2)
		s.expect("")
	}
	s.wait(idleTicks + demoTicks)
	s.expect("")
	for _, f := range slices.Concat(s.feats.Achievements, s.feats.Statistics) {
		if f.Progress(s.config.Store) > 0 {
			t.Errorf("a demo counted towards %s", f.Name)
		}
	}
}

func TestABoardPagesAndItsRunsCanBeWatchedAndRacedOnTheirOwnSeed(t *testing.T) {
	s := newSession(t, Config{})
	s.addLosses(9)
	lvl := s.roadOf(level.Runner).levels[0]
	last, err := s.config.Store.Page(board.For(s.setupOf(lvl, 0)), store.ByScore, 8, 1)
	must(t, err)
	s.openRunnersBoard()
	s.tap(platform.KeyDown, platform.KeyDown, platform.KeyDown, platform.KeyRight, platform.KeyRight, platform.KeyEnter, platform.KeyEnter)
	s.expect(" - Replay")
	s.tap(platform.KeyEscape)
	s.expect(" - Leaderboards")
	s.tap(platform.KeyEnter, platform.KeyDown, platform.KeyEnter)
	for range 2 {
		s.wait(2)
		if s.play.run.game.Setup.Seed != last[0].Seed || len(s.play.view.Ghosts) != 1 || s.play.view.Ghosts[0].Name != last[0].Name {
			t.Fatalf("racing %v on seed %d, want the ninth run's, %d", s.play.view.Ghosts, s.play.run.game.Setup.Seed, last[0].Seed)
		}
		s.tap(platform.KeyR)
	}
}

func TestTheBestRunIsAGhostWhereTheOptionSaysSoEvenInTheNextSession(t *testing.T) {
	for world, byDefault := range map[level.World]bool{level.Platformer: true, level.Dungeon: false} {
		dir := t.TempDir()
		s := newSession(t, Config{Store: openStore(dir)}).start(world)
		s.playProof()
		s.tap(platform.KeyR)
		for _, s := range []*session{s, s.reopen(dir).start(world)} {
			for choice, want := range map[store.Preference]bool{store.Auto: byDefault, store.On: true, store.Off: false} {
				s.changeSettings(func(settings *store.Settings) { settings.Ghost = choice })
				if s.frame(); len(s.play.view.Ghosts) > 0 != want {
					t.Errorf("%s with the option %s: ghosts %v", world, choice, s.play.view.Ghosts)
				}
			}
		}
	}
}

func TestTheResultsGiveARunsPlaceOnItsBoard(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(5))})
	s.addLosses(3)
	s.start(level.Runner).crash()
	mine := board.EntryOf(s.play.run.recorder.Replay())
	s.wait(lingerTicks)
	runs, err := s.config.Store.Page(mine.Key, store.ByScore, 0, 9)
	must(t, err)
	place := 1 + slices.IndexFunc(runs, func(r store.Run) bool { return r.ID == mine.ID })
	if want := (figure{label: "boards.score_rank", value: fmt.Sprintf("%d/4", place)}); !slices.Contains(s.scene.(*results).figures, want) {
		t.Errorf("the results are %v, want %v among them", s.scene.(*results).figures, want)
	}
}

func TestARunOfOlderRulesCanBeRacedButNotWatched(t *testing.T) {
	s := newSession(t, Config{})
	lvl := s.roadOf(level.Dungeon).levels[0]
	old, err := replay.Proof(lvl)
	must(t, err)
	old.Rules--
	s.offerRun(records.Pick{Replay: old, Level: lvl, Behind: s.drawTown})
	if s.tap(platform.KeyEnter); s.play == nil || len(s.play.view.Ghosts) != 1 {
		t.Errorf("at %q with no ghost", s.window.title)
	}
}

func TestAnAchievementIsAnnouncedAndKept(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)}).start(level.Platformer)
	var sounds []string
	s.ui.Play = func(name string) { sounds = append(sounds, name) }
	s.playProof()
	relics := s.feats.Achievements[slices.IndexFunc(s.feats.Achievements, func(f *feat.Feat) bool { return f.Name == "relics" })]
	if !slices.Contains(sounds, records.SoundEarned) || !relics.Earned(s.reopen(dir).config.Store) {
		t.Errorf("the sounds were %q, and the progress is %d", sounds, relics.Progress(s.config.Store))
	}
}

func TestTheRecordsViewerAndDemosFitInEveryLanguageAndDrawWithoutAllocating(t *testing.T) {
	s := newSession(t, Config{})
	s.addLosses(9)
	words := s.config.Words
	check := func(keys ...platform.Key) {
		t.Helper()
		for _, key := range keys {
			if s.tap(key); s.ui.Overflow != "" || len(words.Unknown()) > 0 || s.err != nil {
				t.Fatalf("%s: %q does not fit, no message for %q, error %v", s.window.title, s.ui.Overflow, words.Unknown(), s.err)
			}
		}
		if allocations := alloctest.Count(20, func() { s.frame() }); allocations > 0 {
			t.Errorf("%s: %v allocations a frame", s.window.title, allocations)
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
		check(times(len(s.feats.Achievements), platform.KeyDown)...)
		check(platform.KeyEscape, platform.KeyDown, platform.KeyEnter)
		check(platform.KeyEscape, platform.KeyEscape)
		for _, road := range s.roads {
			for _, lvl := range road.levels {
				(&demo{app: s.App, level: lvl}).drawCaption()
			}
		}
		check(platform.KeyDown)
	}
}

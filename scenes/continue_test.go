package scenes

import (
	"io/fs"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/resources"
)

// playProofUntil plays a shipped level's proof as a player would, until something holds.
func (s *session) playProofUntil(world level.World, id string, stop func() bool) {
	s.t.Helper()
	data, err := fs.ReadFile(resources.Proofs, "proofs/"+string(world)+"/"+id+".replay")
	must(s.t, err)
	proof, err := replay.Decode(data)
	must(s.t, err)
	lvl, err := level.Shipped(world, id)
	must(s.t, err)
	must(s.t, s.open(s.setupOf(lvl, proof.Seed)))
	for frames := proof.Frames(); !stop(); s.tick() {
		if !frames.Next() {
			s.t.Fatal("the proof ended first")
		}
		s.play.chosen = frames.Commands
	}
}

func (s *session) reachCheckpoint() {
	s.playProofUntil(level.Platformer, s.roadOf(level.Platformer).levels[0].ID, s.config.Store.HasSave)
}

func (s *session) reachSecondFloor() {
	s.playProofUntil(level.Dungeon, "endless", s.config.Store.HasSave)
}

// continueFromTitle presses the title's first item, and waits for the run to be played again.
func (s *session) continueFromTitle() *session {
	for s.tap(platform.KeyEnter); ; s.frame() {
		if _, busy := s.scene.(*resuming); !busy {
			return s
		}
	}
}

func (s *session) walk() *session {
	s.frame(down(platform.KeyRight))
	s.wait(20)
	s.frame(up(platform.KeyRight))
	return s
}

func TestAGameKilledAfterACheckpointOrAFloorContinuesThereAndStillVerifies(t *testing.T) {
	for _, reach := range []func(*session){(*session).reachCheckpoint, (*session).reachSecondFloor} {
		dir := t.TempDir()
		first := newSession(t, Config{Store: openStore(dir)})
		reach(first)
		game := first.play.run.game
		if game.Checkpoint().SamePlace(sim.Checkpoint{}) || game.Over() {
			t.Fatalf("it saved at %+v", game.Checkpoint())
		}
		second := first.reopen(dir).continueFromTitle()
		if _, paused := second.scene.(pause); !paused || second.play.run.game.Hash() != game.Hash() {
			t.Fatalf("at %q on tick %d, want a pause on tick %d", second.window.title, second.ticks(), first.ticks())
		}
		second.tap(platform.KeyEscape)
		must(t, second.walk().play.run.recorder.Replay().Verify())
	}
}

func TestQuittingMidLevelSavesAndALevelLeftUntouchedDoesNot(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	left := first.play.run.game.Hash()
	first.start(level.Platformer).wait(5)
	first.start(level.Dungeon).quit()
	must(t, first.Run(t.Context()))
	second := first.reopen(dir).continueFromTitle()
	if saves := second.config.Store.Saves(); len(saves) != 1 || second.play.run.game.Hash() != left {
		t.Errorf("on tick %d, with saves %+v", second.ticks(), saves)
	}
}

func TestContinueReturnsToTheResultsAndTheRunIsRankedOnce(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Runner)
	first.crash()
	second := first.reopen(dir).continueFromTitle()
	second.expect(" - Hedge Run - Game over")
	second.tap(platform.KeyR)
	second.wait(1)
	runs, err := second.config.Store.Page(board.For(first.play.run.game.Setup), store.ByScore, 0, 10)
	if err != nil || len(runs) != 1 || runs[0].Score != first.play.run.game.Result().Score || runs[0].Name != "Player" {
		t.Errorf("the board is %+v (%v)", runs, err)
	}
}

func TestALevelWithAnUnfinishedSaveAsksBeforeStartingAgain(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon).walk()
	lvl, played := s.play.level(), s.ticks()
	s.start(level.Platformer).walk().play.leave()
	s.offer(lvl)
	s.frame()
	s.expect(" - Continue")
	if s.tap(platform.KeyEnter); s.ticks() != played {
		t.Errorf("continued on tick %d, want %d", s.ticks(), played)
	}
	s.play.leave()
	s.offer(lvl)
	if s.tap(platform.KeyDown, platform.KeyEnter); s.ticks() != 1 {
		t.Errorf("started again on tick %d", s.ticks())
	}
}

// outdate makes the only save one of other rules.
func (s *session) outdate() {
	saved := s.config.Store
	save := saved.Saves()[0]
	old, err := saved.SavedRun(save)
	must(s.t, err)
	older := *old
	older.Rules--
	saved.Autosave(save, save.Slot, save.Place, &older)
}

func TestAfterAChangeOfRulesASaveGoesOnUnrankedFromItsCheckpoint(t *testing.T) {
	for _, reach := range []func(*session){(*session).reachCheckpoint, (*session).reachSecondFloor} {
		dir := t.TempDir()
		first := newSession(t, Config{Store: openStore(dir)})
		reach(first)
		first.outdate()
		second := first.reopen(dir).continueFromTitle().walk()
		game := second.play.run.game
		if want := first.play.run.game.Checkpoint(); !game.Checkpoint().SamePlace(want) || game.Result().Score < want.Score {
			t.Errorf("at %+v, want %+v", game.Checkpoint(), want)
		}
		key := board.For(game.Setup)
		second.config.Store.AddRun(second.play.run.recorder.Replay())
		second.tap(platform.KeyR)
		second.wait(1)
		run, err := second.config.Store.OwnBest(key, store.ByScore)
		if err != nil || run == nil || run.Standing != board.Unranked || !slices.Contains(second.notices.waiting, notice{id: "notice.resumed"}) {
			t.Errorf("stored %+v (%v), and said %v", run, err, second.notices.waiting)
		}
		if board.For(second.play.run.game.Setup).Marks != 0 {
			t.Error("a restart is still marked")
		}
	}
}

func TestAfterAChangeOfRulesAWinGoesOnToTheNextLevel(t *testing.T) {
	s := newSession(t, Config{})
	levels := s.roadOf(level.Dungeon).levels
	s.playProofUntil(level.Dungeon, levels[0].ID, func() bool { return s.play.run.game.Result().Outcome == components.Won })
	s.outdate()
	must(t, s.Title())
	if s.continueFromTitle(); s.play.level() != levels[1] || s.play.run.game.Setup.From != nil {
		t.Errorf("playing %s from %v", s.play.level().ID, s.play.run.game.Setup.From)
	}
}

func TestTwoCopiesThatContinueOneSaveKeepBothUntilOneIsDiscarded(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	first.closeLevel()
	for _, each := range []*session{first.reopen(dir).continueFromTitle(), first.reopen(dir).continueFromTitle()} {
		each.tap(platform.KeyEscape)
		each.walk().closeLevel()
		each.config.Store.Flush()
	}
	s := first.reopen(dir).continueFromTitle()
	if s.expect(" - Continue"); len(s.config.Store.Saves()) != 2 {
		t.Fatalf("saves: %+v", s.config.Store.Saves())
	}
	s.expectToFit()
	s.tap(platform.KeyUp, platform.KeyEnter)
	s.expectToFit()
	if s.tap(platform.KeyDown, platform.KeyEnter); len(s.reopen(dir).config.Store.Saves()) != 1 {
		t.Error("the older save was not discarded")
	}
}

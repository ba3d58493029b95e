package scenes

import (
	"io/fs"
	"slices"
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes/notice"
)

// playProofUntil plays a shipped level's proof as a player would, until something holds.
func (s *session) playProofUntil(world level.World, id string, stop func() bool) {
	s.T.Helper()
	data, err := fs.ReadFile(resources.Proofs, "proofs/"+string(world)+"/"+id+".replay")
	must(s.T, err)
	proof, err := replay.Decode(data)
	must(s.T, err)
	lvl, err := level.Shipped(world, id)
	must(s.T, err)
	must(s.T, s.open(s.planner.Setup(lvl, proof.Seed)))
	for frames := proof.Frames(); !stop(); s.tick() {
		if !frames.Next() {
			s.T.Fatal("the proof ended first")
		}
		s.playing().Choose(frames.Commands)
	}
}

func (s *session) reachCheckpoint() {
	s.playProofUntil(level.Platformer, s.roads.Of(level.Platformer).Levels[0].ID, s.Store.HasSave)
}

func (s *session) reachSecondFloor() {
	s.playProofUntil(level.Dungeon, "endless", s.Store.HasSave)
}

// continueFromTitle presses the title's first item, and waits for the run to be played again.
func (s *session) continueFromTitle() *session {
	for s.Tap(platform.KeyEnter); ; s.Frame() {
		if kindOf(s.Showing()) != "resuming" {
			return s
		}
	}
}

func (s *session) walk() *session {
	s.Frame(down(platform.KeyRight))
	s.Wait(20)
	s.Frame(up(platform.KeyRight))
	return s
}

func TestAGameKilledAfterACheckpointOrAFloorContinuesThereAndStillVerifies(t *testing.T) {
	for _, reach := range []func(*session){(*session).reachCheckpoint, (*session).reachSecondFloor} {
		dir := t.TempDir()
		first := newSession(t, Config{Store: openStore(dir)})
		reach(first)
		game := first.playing().Run.Game
		if game.Checkpoint().SamePlace(sim.Checkpoint{}) || game.Over() {
			t.Fatalf("it saved at %+v", game.Checkpoint())
		}
		second := first.reopen(dir).continueFromTitle()
		if kindOf(second.Showing()) != "pause" || second.playing().Run.Game.Hash() != game.Hash() {
			t.Fatalf("at %q on tick %d, want a pause on tick %d", second.Window.Title, second.ticks(), first.ticks())
		}
		second.Tap(platform.KeyEscape)
		must(t, second.walk().playing().Run.Recorder.Replay().Verify())
	}
}

func TestQuittingMidLevelSavesAndALevelLeftUntouchedDoesNot(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	left := first.playing().Run.Game.Hash()
	first.start(level.Platformer).Wait(5)
	first.start(level.Dungeon).Quit()
	must(t, first.Run(t.Context()))
	second := first.reopen(dir).continueFromTitle()
	if saves := second.Store.Saves(); len(saves) != 1 || second.playing().Run.Game.Hash() != left {
		t.Errorf("on tick %d, with saves %+v", second.ticks(), saves)
	}
}

func TestContinueReturnsToTheResultsAndTheRunIsRankedOnce(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Runner)
	first.crash()
	second := first.reopen(dir).continueFromTitle()
	second.Expect(" - Hedge Run - Game over")
	second.Tap(platform.KeyR)
	second.Wait(1)
	runs, err := second.Store.Page(board.For(first.playing().Run.Game.Setup), store.ByScore, 0, 10)
	if err != nil || len(runs) != 1 || runs[0].Score != first.playing().Run.Game.Result().Score || runs[0].Name != "Player" {
		t.Errorf("the board is %+v (%v)", runs, err)
	}
}

func TestALevelWithAnUnfinishedSaveAsksBeforeStartingAgain(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon).walk()
	lvl, played := s.playing().Level(), s.ticks()
	s.start(level.Platformer).walk().leaveLevel()
	s.offer(lvl)
	s.Frame()
	s.Expect(" - Continue")
	if s.Tap(platform.KeyEnter); s.ticks() != played {
		t.Errorf("continued on tick %d, want %d", s.ticks(), played)
	}
	s.leaveLevel()
	s.offer(lvl)
	if s.Tap(platform.KeyDown, platform.KeyEnter); s.ticks() != 1 {
		t.Errorf("started again on tick %d", s.ticks())
	}
}

// outdate makes the only save one of other rules.
func (s *session) outdate() {
	saved := s.Store
	save := saved.Saves()[0]
	old, err := saved.SavedRun(save)
	must(s.T, err)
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
		game := second.playing().Run.Game
		if want := first.playing().Run.Game.Checkpoint(); !game.Checkpoint().SamePlace(want) || game.Result().Score < want.Score {
			t.Errorf("at %+v, want %+v", game.Checkpoint(), want)
		}
		key := board.For(game.Setup)
		second.Store.AddRun(second.playing().Run.Recorder.Replay())
		second.Tap(platform.KeyR)
		second.Wait(1)
		run, err := second.Store.OwnBest(key, store.ByScore)
		if err != nil || run == nil || run.Standing != board.Unranked || !slices.Contains(second.Notices.Waiting(), notice.Notice{ID: "notice.resumed"}) {
			t.Errorf("stored %+v (%v), and said %v", run, err, second.Notices.Waiting())
		}
		if board.For(second.playing().Run.Game.Setup).Marks != 0 {
			t.Error("a restart is still marked")
		}
	}
}

func TestAfterAChangeOfRulesAWinGoesOnToTheNextLevel(t *testing.T) {
	s := newSession(t, Config{})
	levels := s.roads.Of(level.Dungeon).Levels
	s.playProofUntil(level.Dungeon, levels[0].ID, func() bool { return s.playing().Run.Game.Result().Outcome == components.Won })
	s.outdate()
	must(t, s.Title())
	if s.continueFromTitle(); s.playing().Level() != levels[1] || s.playing().Run.Game.Setup.From != nil {
		t.Errorf("playing %s from %v", s.playing().Level().ID, s.playing().Run.Game.Setup.From)
	}
}

func TestTwoCopiesThatContinueOneSaveKeepBothUntilOneIsDiscarded(t *testing.T) {
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)}).start(level.Dungeon).walk()
	first.CloseLevel()
	for _, each := range []*session{first.reopen(dir).continueFromTitle(), first.reopen(dir).continueFromTitle()} {
		each.Tap(platform.KeyEscape)
		each.walk().CloseLevel()
		each.Store.Flush()
	}
	s := first.reopen(dir).continueFromTitle()
	if s.Expect(" - Continue"); len(s.Store.Saves()) != 2 {
		t.Fatalf("saves: %+v", s.Store.Saves())
	}
	s.ExpectToFit()
	s.Tap(platform.KeyUp, platform.KeyEnter)
	s.ExpectToFit()
	if s.Tap(platform.KeyDown, platform.KeyEnter); len(s.reopen(dir).Store.Saves()) != 1 {
		t.Error("the older save was not discarded")
	}
}

func TestContinueKeepsTheMapOfWhatWasExplored(t *testing.T) {
	chartQuads := func(s *session) int {
		shown, canvas := s.playing().View, s.Stage.Canvas
		canvas.TakeTally()
		shown.Inventory().DrawChart(&shown.Frame, gfx.Screen())
		canvas.Flush()
		return canvas.TakeTally().Quads
	}
	dir := t.TempDir()
	first := newSession(t, Config{Store: openStore(dir)})
	first.playProofUntil(level.Dungeon, "floor-5", func() bool { return first.ticks() == 20*sim.TicksPerSecond })
	explored := chartQuads(first)
	first.Quit()
	must(t, first.Run(t.Context()))
	// A door that has opened since may show a little more, which joins or parts some runs of cells.
	if kept := chartQuads(first.reopen(dir).continueFromTitle()); kept < explored*9/10 || explored == 0 {
		t.Errorf("the map was %d quads, and is now %d", explored, kept)
	}
}

package scenes

import (
	"os"
	"path/filepath"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/scenes/play"
	"threeroads/scenes/results"
	"threeroads/scenes/scene/scenetest"
)

func TestPauseAndRestartAndQuitWorkInEveryState(t *testing.T) {
	var s *session
	for state, reach := range map[string]func(){
		"in a transition": func() {},
		"playing":         func() { s.Tap(platform.KeySpace); s.Wait(40) },
		"dying":           func() { s.crash(); s.Wait(5) },
	} {
		t.Log(state)
		s = newSession(t, Config{}).start(level.Runner)
		reach()
		s.Tap(platform.KeyEscape)
		frozen := s.playing().Run.Game.Hash()
		s.Wait(2 * play.LingerTicks)
		if s.Expect(" - Hedge Run - Paused"); s.playing().Run.Game.Hash() != frozen {
			t.Error("the world moved while paused")
		}
		s.Tap(platform.KeyEscape, platform.KeyR)
		if s.Expect(" - Hedge Run"); s.ticks() != 1 || s.playing().Run.Game.Over() {
			t.Errorf("%d ticks after a restart", s.ticks())
		}
		reach()
		if s.Tap(platform.KeyEscape, platform.KeyUp, platform.KeyEnter); !s.Closing() {
			t.Error("it did not quit")
		}
	}
}

func TestARestartIsTheSameAsAFreshStart(t *testing.T) {
	for _, world := range level.Worlds() {
		s := newSession(t, Config{Seed: new(uint64(7))}).start(world)
		s.Frame()
		fresh := s.playing().Run.Game.Hash()
		s.Frame(down(platform.KeyRight), down(platform.KeySpace), down(platform.KeyJ))
		s.Wait(60)
		s.Frame(up(platform.KeyRight), up(platform.KeySpace), up(platform.KeyJ))
		if s.Tap(platform.KeyR); s.playing().Run.Game.Hash() != fresh {
			t.Errorf("the %s differs after a restart", world)
		}
	}
}

func TestOnlyTheRunnerAndTheProcessionDrawAFreshSeedForEachRun(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.Worlds() {
		first := s.start(world).playing().Run.Game.Setup.Seed
		if s.Tap(platform.KeyR); (s.playing().Run.Game.Setup.Seed != first) != (world == level.Runner || world == level.Horde) {
			t.Errorf("the %s went from seed %d to %d", world, first, s.playing().Run.Game.Setup.Seed)
		}
	}
}

func TestLosingFocusOrAPadPauses(t *testing.T) {
	s := newSession(t, Config{})
	s.Frame(platform.Event{Kind: platform.EventPadAdded})
	for _, kind := range []platform.EventKind{platform.EventFocusLost, platform.EventPadRemoved} {
		s.start(level.Dungeon).Frame(platform.Event{Kind: kind})
		s.Expect(" - Spirit Tower - Paused")
	}
}

func TestTheKeyThatResumesDoesNotJump(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.Tap(platform.KeyEscape)
	s.Frame(down(platform.KeySpace))
	s.Wait(10)
	s.Expect(" - Lost Templar")
	for frames := s.playing().Run.Recorder.Replay().Frames(); frames.Next(); {
		if frames.Commands != (command.Set{}) {
			t.Fatalf("the knight was told %v", frames.Commands)
		}
	}
}

func TestAJumpHeldOrMashedAtDeathDoesNotSkipTheResults(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.crash()
	for range play.LingerTicks + results.DeafTicks/2 {
		s.Frame(up(platform.KeySpace), down(platform.KeySpace))
	}
	s.Wait(120)
	s.Expect(" - Hedge Run - Game over")
	s.Frame(up(platform.KeySpace), down(platform.KeySpace))
	s.Expect(" - Hedge Run")
}

func TestAScoreIsKeptEvenIfThePlayerRestartsWhileDying(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.crash()
	score := s.playing().Run.Game.Result().Score
	if s.Tap(platform.KeyR); score == 0 || s.best().Score != score || s.playing().View.Best != score {
		t.Errorf("scored %d, and the best is %+v", score, s.best())
	}
}

func TestACrashRumblesThePadInHand(t *testing.T) {
	s := newSession(t, Config{Players: 2}).start(level.Runner)
	s.Frame(platform.Event{Kind: platform.EventPadAdded}, platform.Event{Kind: platform.EventPadDown})
	if s.crash(); s.Window.Rumbles == 0 {
		t.Error("no rumble")
	}
}

func TestEachRunIsRecordedAndNoOtherFileIsReplaced(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "run-2.replay"), []byte("older"), 0o600))
	s := newSession(t, Config{Record: filepath.Join(dir, "run.replay")}).start(level.Runner)
	s.Wait(3)
	s.Tap(platform.KeyR) // a run abandoned for a restart is not kept
	s.crash()
	s.Tap(platform.KeyR)
	s.Frame(platform.Event{Kind: platform.EventClose})
	must(t, s.Run(t.Context()))
	for name, outcome := range map[string]string{"run.replay": "lost", "run-3.replay": "unfinished"} {
		recorded, err := replay.Load(filepath.Join(dir, name))
		must(t, err)
		if must(t, recorded.Verify()); recorded.Result.Outcome != outcome {
			t.Errorf("%s is %s, want %s", name, recorded.Result.Outcome, outcome)
		}
	}
	if older, _ := os.ReadFile(filepath.Join(dir, "run-2.replay")); string(older) != "older" {
		t.Error("an older file was replaced")
	}
}

func TestARecordingThatCannotBeWrittenFailsTheSession(t *testing.T) {
	s := newSession(t, Config{Record: filepath.Join(t.TempDir(), "gone", "run.replay")}).start(level.Dungeon)
	s.Quit()
	if s.Run(t.Context()) == nil {
		t.Error("no error")
	}
}

func TestAWinKeepsItsTimeAndOffersTheNextLevel(t *testing.T) {
	s := newSession(t, Config{})
	road := s.roads.Of(level.Platformer)
	short := scenetest.Abbey(t, []string{"......", "......", "......", "######"}, leveltest.At("start", 0, 2), leveltest.At("exit", 3, 2))
	road.Levels = []*level.Level{short, road.Levels[0]}
	s.start(level.Platformer).Frame(down(platform.KeyRight))
	s.Wait(60 + play.LingerTicks + results.DeafTicks)
	s.Expect(" - Lost Templar - Victory")
	if best := s.best(); best.WinTicks != s.ticks() {
		t.Errorf("won in %d ticks, and the best is %+v", s.ticks(), best)
	}
	if s.Tap(platform.KeyEnter); s.playing().Level() != road.Levels[1] {
		t.Errorf("playing %s", s.playing().Level().ID)
	}
}

func TestThePointerIsHiddenInPlayAndBackInAMenuOnceTheMouseMoves(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	if s.Wait(1); !s.Window.NoPointer {
		t.Error("it shows in play")
	}
	if s.Tap(platform.KeyEscape); !s.Window.NoPointer {
		t.Error("it covers the pause menu")
	}
	s.Frame(platform.Event{Kind: platform.EventMouseMove, X: 20, Y: 20})
	if s.Frame(platform.Event{Kind: platform.EventMouseMove, X: 40, Y: 40}); s.Window.NoPointer {
		t.Error("it is hidden though the mouse has moved")
	}
}

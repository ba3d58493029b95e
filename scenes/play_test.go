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
)

func TestPauseAndRestartAndQuitWorkInEveryState(t *testing.T) {
	s := newSession(t, Config{})
	for state, reach := range map[string]func(){
		"in a transition": func() {},
		"playing":         func() { s.tap(platform.KeySpace); s.wait(40) },
		"dying":           func() { s.crash(); s.wait(5) },
	} {
		t.Log(state)
		s.start(level.Runner)
		reach()
		s.tap(platform.KeyEscape)
		frozen := s.play.run.game.Hash()
		s.wait(2 * lingerTicks)
		if s.expect(" - Hedge Run - Paused"); s.play.run.game.Hash() != frozen {
			t.Error("the world moved while paused")
		}
		s.tap(platform.KeyEscape, platform.KeyR)
		if s.expect(" - Hedge Run"); s.ticks() != 1 || s.play.run.game.Over() {
			t.Errorf("%d ticks after a restart", s.ticks())
		}
		reach()
		if s.tap(platform.KeyEscape, platform.KeyUp, platform.KeyEnter); !s.closing {
			t.Error("it did not quit")
		}
		s.closing = false
	}
}

func TestARestartIsTheSameAsAFreshStart(t *testing.T) {
	for _, world := range level.Worlds() {
		s := newSession(t, Config{Seed: new(uint64(7))}).start(world)
		s.frame()
		fresh := s.play.run.game.Hash()
		s.frame(down(platform.KeyRight), down(platform.KeySpace), down(platform.KeyJ))
		s.wait(60)
		s.frame(up(platform.KeyRight), up(platform.KeySpace), up(platform.KeyJ))
		if s.tap(platform.KeyR); s.play.run.game.Hash() != fresh {
			t.Errorf("the %s differs after a restart", world)
		}
	}
}

func TestOnlyTheRunnerAndTheProcessionDrawAFreshSeedForEachRun(t *testing.T) {
	s := newSession(t, Config{})
	for _, world := range level.Worlds() {
		first := s.start(world).play.run.game.Setup.Seed
		if s.tap(platform.KeyR); (s.play.run.game.Setup.Seed != first) != (world == level.Runner || world == level.Horde) {
			t.Errorf("the %s went from seed %d to %d", world, first, s.play.run.game.Setup.Seed)
		}
	}
}

func TestLosingFocusOrAPadPauses(t *testing.T) {
	s := newSession(t, Config{})
	s.frame(platform.Event{Kind: platform.EventPadAdded})
	for _, kind := range []platform.EventKind{platform.EventFocusLost, platform.EventPadRemoved} {
		s.start(level.Dungeon).frame(platform.Event{Kind: kind})
		s.expect(" - Spirit Tower - Paused")
	}
}

func TestTheKeyThatResumesDoesNotJump(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.tap(platform.KeyEscape)
	s.frame(down(platform.KeySpace))
	s.wait(10)
	s.expect(" - Lost Templar")
	for frames := s.play.run.recorder.Replay().Frames(); frames.Next(); {
		if frames.Commands != (command.Set{}) {
			t.Fatalf("the knight was told %v", frames.Commands)
		}
	}
}

func TestAJumpHeldOrMashedAtDeathDoesNotSkipTheResults(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.crash()
	for range lingerTicks + deafTicks/2 {
		s.frame(up(platform.KeySpace), down(platform.KeySpace))
	}
	s.wait(120)
	s.expect(" - Hedge Run - Game over")
	s.frame(up(platform.KeySpace), down(platform.KeySpace))
	s.expect(" - Hedge Run")
}

func TestAScoreIsKeptEvenIfThePlayerRestartsWhileDying(t *testing.T) {
	s := newSession(t, Config{}).start(level.Runner)
	s.crash()
	score := s.play.run.game.Result().Score
	if s.tap(platform.KeyR); score == 0 || s.play.best().Score != score || s.play.view.Best != score {
		t.Errorf("scored %d, and the best is %+v", score, s.play.best())
	}
}

func TestACrashRumblesThePadInHand(t *testing.T) {
	s := newSession(t, Config{Players: 2}).start(level.Runner)
	s.frame(platform.Event{Kind: platform.EventPadAdded}, platform.Event{Kind: platform.EventPadDown})
	if s.crash(); s.window.rumbles == 0 {
		t.Error("no rumble")
	}
}

func TestEachRunIsRecordedAndNoOtherFileIsReplaced(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "run-2.replay"), []byte("older"), 0o600))
	s := newSession(t, Config{Record: filepath.Join(dir, "run.replay")}).start(level.Runner)
	s.wait(3)
	s.tap(platform.KeyR) // a run abandoned for a restart is not kept
	s.crash()
	s.tap(platform.KeyR)
	s.frame(platform.Event{Kind: platform.EventClose})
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
	s.quit()
	if s.Run(t.Context()) == nil {
		t.Error("no error")
	}
}

func TestAWinKeepsItsTimeAndOffersTheNextLevel(t *testing.T) {
	s := newSession(t, Config{})
	road := s.roadOf(level.Platformer)
	short := inTheAbbey(t, []string{"......", "......", "......", "######"}, leveltest.At("start", 0, 2), leveltest.At("exit", 3, 2))
	road.levels = []*level.Level{short, road.levels[0]}
	s.start(level.Platformer).frame(down(platform.KeyRight))
	s.wait(60 + lingerTicks + deafTicks)
	s.expect(" - Lost Templar - Victory")
	if best := s.play.best(); best.WinTicks != s.ticks() {
		t.Errorf("won in %d ticks, and the best is %+v", s.ticks(), best)
	}
	if s.tap(platform.KeyEnter); s.play.level() != road.levels[1] {
		t.Errorf("playing %s", s.play.level().ID)
	}
}

func TestThePointerIsHiddenInPlayAndBackInAMenu(t *testing.T) {
	s := newSession(t, Config{}).start(level.Dungeon)
	if s.wait(1); !s.window.noPointer {
		t.Error("it shows in play")
	}
	if s.tap(platform.KeyEscape); s.window.noPointer {
		t.Error("it is hidden in the pause menu")
	}
}

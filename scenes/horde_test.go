package scenes

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/scenes/play"
	"threeroads/scenes/run"
)

// holdOut plays the siege's proof until some ticks into a wave.
func (s *session) holdOut(wave, ticks int) {
	proof, err := replay.Proof(s.playing().Level())
	must(s.T, err)
	for frames, siege := proof.Frames(), components.Siege.Get(s.playing().Run.Game.World.ECS); siege.Wave < wave || siege.Clock < ticks; {
		if !frames.Next() {
			s.T.Fatal("the siege's proof is stale")
		}
		s.command(frames.Commands[0])
	}
}

func TestASiegeLeftInTheMiddleOfAWaveContinuesFromThatWavesStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir), Seed: new(uint64(run.DefaultSeed))}).start(level.Horde)
	s.holdOut(1, 600)
	s.CloseLevel()

	s = s.reopen(dir)
	s.Choose("save.continue")
	for i := 0; s.playing() == nil && i < 100; i++ {
		s.Frame()
	}
	if siege := *components.Siege.Get(s.playing().Run.Game.World.ECS); siege.Wave != 1 || siege.Clock != 1 {
		t.Errorf("continued at %+v", siege)
	}
	must(t, s.playing().Run.Recorder.Replay().Verify())
}

func TestAnEndlessNightThatIsLeftIsRanked(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(run.DefaultSeed))})
	night, err := level.Shipped(level.Horde, "endless")
	must(t, err)
	must(t, s.Play(night))
	s.holdOut(0, 1200)
	key, score := board.For(s.playing().Run.Game.Setup), s.playing().Run.Game.Result().Score
	s.CloseLevel()
	s.Store.Flush()
	if runs, err := s.Store.Page(key, store.ByScore, 0, 9); err != nil || len(runs) != 1 || runs[0].Score != score {
		t.Errorf("the board holds %+v (%v), and the run scored %d", runs, err, score)
	}
}

func TestWinningTheStorysSiegeLeadsToTheEnding(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(run.DefaultSeed))})
	s.storyWith(0, "pass")
	s.finale()
	if s.Wait(2); s.playing().Level().World != level.Horde || s.hasFlag("rung") {
		t.Fatalf("the finale is %s", s.playing().Level().File)
	}
	s.command(command.Skip)
	for range play.LingerTicks {
		s.command(0)
	}
	s.Frame()
	if s.Expect(" - The End"); !s.hasFlag("rung") {
		t.Error("the story is not finished")
	}
}

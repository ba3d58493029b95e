package scenes

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/store"
)

// holdOut plays the siege's proof until some ticks into a wave.
func (s *session) holdOut(wave, ticks int) {
	proof, err := replay.Proof(s.play.level())
	must(s.t, err)
	for frames, siege := proof.Frames(), components.Siege.Get(s.play.run.game.World.ECS); siege.Wave < wave || siege.Clock < ticks; {
		if !frames.Next() {
			s.t.Fatal("the siege's proof is stale")
		}
		s.command(frames.Commands[0])
	}
}

func TestASiegeLeftInTheMiddleOfAWaveIsRankedAndContinuesFromThatWavesStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir), Seed: new(uint64(DefaultSeed))}).start(level.Horde)
	s.holdOut(1, 600)
	key, score := board.For(s.play.run.game.Setup), s.play.run.game.Result().Score
	s.closeLevel()
	s.config.Store.Flush()
	if runs, err := s.config.Store.Page(key, store.ByScore, 0, 9); err != nil || len(runs) != 1 || runs[0].Score != score {
		t.Errorf("the board holds %+v (%v), and the run scored %d", runs, err, score)
	}

	s = s.reopen(dir)
	s.follow("save.continue")
	for i := 0; s.play == nil && i < 100; i++ {
		s.frame()
	}
	if siege := *components.Siege.Get(s.play.run.game.World.ECS); siege.Wave != 1 || siege.Clock != 1 {
		t.Errorf("continued at %+v", siege)
	}
	must(t, s.play.run.recorder.Replay().Verify())
}

func TestWinningTheStorysSiegeLeadsToTheEnding(t *testing.T) {
	s := newSession(t, Config{Seed: new(uint64(DefaultSeed))})
	s.storyWith(0, "pass")
	s.finale()
	if s.wait(2); s.play.level().World != level.Horde || s.hasFlag("rung") {
		t.Fatalf("the finale is %s", s.play.level().File)
	}
	s.command(command.Skip)
	for range lingerTicks {
		s.command(0)
	}
	s.frame()
	if s.expect(" - The End"); !s.hasFlag("rung") {
		t.Error("the story is not finished")
	}
}

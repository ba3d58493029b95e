package scenes

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/replay"
	"threeroads/internal/story"
	"threeroads/scenes/play"
	"threeroads/scenes/results"
	"threeroads/scenes/tale"
	"threeroads/systems/town/towntest"
)

// command plays one tick with player one's buttons held, whatever the scene.
func (s *session) command(held command.Command) {
	if s.Playing() {
		s.playing().Choose(command.Set{held})
	}
	s.Showing().Tick()
}

func (s *session) visitor() towntest.Visitor {
	s.T.Helper()
	if s.playing() == nil || !s.playing().Road.IsTown() {
		s.T.Fatalf("not in town, but at %q (%v)", s.Showing().Name(), s.Err())
	}
	return towntest.Visitor{T: s.T, Game: s.playing().Run.Game, Step: s.command}
}

// newStory skips the opening.
func (s *session) newStory() towntest.Visitor {
	s.T.Helper()
	s.Choose("story.new_game")
	s.Expect(" - New Game")
	s.Tap(platform.KeyEscape)
	return s.visitor()
}

// storyWith continues a story that has some coins and flags.
func (s *session) storyWith(purse int, flags ...string) towntest.Visitor {
	progress := story.New()
	progress.Purse, progress.Flags = purse, append(progress.Flags, flags...)
	tale.Begin(s.Host)
	tale.Keep(s.Host, progress)
	s.resumeStory()
	return s.visitor()
}

// takeBus skips the ride.
func (s *session) takeBus(answer string) {
	s.T.Helper()
	s.visitor().Talk("bus", answer)
	s.Frame()
	s.Expect(" - The bus")
	s.Tap(platform.KeyEscape)
}

// winLevel plays the open level's proof, and waits for the results.
func (s *session) winLevel() {
	s.T.Helper()
	p := s.playing()
	p.Update(input.Frame{Pressed: input.Restart}) // the frame that opened it has played a tick
	proof, err := replay.Proof(p.Level())
	must(s.T, err)
	for frames := proof.Frames(); frames.Next(); {
		s.command(frames.Commands[0])
	}
	if outcome := p.Run.Game.Result().Outcome; outcome != components.Won {
		s.T.Fatalf("the proof of %s leaves it %s: is it stale?", p.Level().ID, outcome)
	}
	for range play.LingerTicks + results.DeafTicks {
		s.command(0)
	}
}

func (s *session) hasFlag(name string) bool { return slices.Contains(tale.Read(s.Host).Flags, name) }

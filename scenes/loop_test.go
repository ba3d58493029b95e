package scenes

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"threeroads/internal/alloctest"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/scenes/play"
)

// runFor runs the real loop for a time. Inside a synctest bubble that time is simulated.
func (s *session) runFor(duration time.Duration) {
	start := time.Now()
	s.loop(func() bool { return time.Since(start) < duration })
	must(s.T, s.Err())
}

// vsync makes Present wait for a screen of that rate.
func (s *session) vsync(hertz int) {
	s.Window.Refresh = hertz
	s.Window.OnPresent = func() { time.Sleep(time.Second/time.Duration(hertz) + 1) }
}

// runAndJump reports the knight's pixels a second, and how high he jumps, as seen on a screen.
func runAndJump(t *testing.T, hertz int) (speed float64, height int) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.vsync(hertz)
	game := s.playing().Run.Game
	ground, began := game.Player(0).Position().Y.Round(), time.Now()
	// Sixths of a second are whole frames at every rate tried.
	sixth, xs := 0, []int{}
	script := map[int][]platform.Event{0: {down(platform.KeySpace)}, 6: {up(platform.KeySpace), down(platform.KeyRight)}}
	wait := s.Window.OnPresent
	s.Window.OnPresent = func() {
		feet := game.Player(0).Position()
		if sixth <= 6 {
			height = max(height, ground-feet.Y.Round())
		}
		if time.Since(began) >= time.Duration(sixth)*time.Second/6 {
			s.Window.Events, xs = script[sixth], append(xs, feet.X.Round())
			sixth++
		}
		wait()
	}
	s.runFor(1700 * time.Millisecond)
	return float64(xs[9]-xs[7]) * 3, height
}

func TestRunSpeedAndJumpHeightAreTheSameOnEveryScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantSpeed, wantHeight := runAndJump(t, 60)
		if wantSpeed < 100 || wantHeight < 40 {
			t.Fatalf("at 60 Hz the knight runs %v px/s and jumps %d px", wantSpeed, wantHeight)
		}
		for _, hertz := range []int{30, 144, 240} {
			if speed, height := runAndJump(t, hertz); math.Abs(speed-wantSpeed) > 0.5 || height != wantHeight {
				t.Errorf("at %d Hz: %v px/s and %d px, want %v and %d", hertz, speed, height, wantSpeed, wantHeight)
			}
		}
	})
}

func TestAStallDoesNotFastForward(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t, Config{}).start(level.Platformer)
		game := s.playing().Run.Game
		s.Window.OnPresent = func() {
			s.vsync(60)
			time.Sleep(2 * time.Second)
		}
		s.runFor(3 * time.Second)
		if ticks := game.Result().Ticks; ticks < 60 || ticks > 66 {
			t.Errorf("%d ticks in one second of play and two of stall", ticks)
		}
	})
}

func TestFramesAreCappedWithoutVSyncAndStopWhenHidden(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t, Config{})
		polls, frames := 0, 0
		s.Window.OnPoll, s.Window.OnPresent = func() { polls++ }, func() { frames++ }
		if s.runFor(time.Second); frames < 60 || frames > 65 {
			t.Errorf("%d frames in a second on a 60 Hz screen", frames)
		}
		polls, frames, s.Window.Hidden = 0, 0, true
		if s.runFor(time.Second); frames != 0 || polls < 5 || polls > 11 {
			t.Errorf("%d frames and %d polls in a hidden second", frames, polls)
		}
	})
}

func TestNoSceneAllocatesInASteadyFrame(t *testing.T) {
	s := newSession(t, Config{})
	steady := func() {
		s.Wait(30)
		if n := alloctest.Count(30, func() { s.Frame() }); n != 0 {
			t.Errorf("%s: %v allocations in 30 frames", s.Window.Title, n)
		}
	}
	steady()
	s.Tap(platform.KeyEnter)
	steady()
	for _, world := range level.AllWorlds() {
		s.visit(world)
		steady()
	}
	s.start(level.Runner).crash()
	s.Wait(play.LingerTicks)
	steady()
	for _, keys := range [][]platform.Key{{platform.KeyR, platform.KeyEscape}, {platform.KeyDown, platform.KeyDown, platform.KeyEnter}} {
		s.Tap(keys...)
		steady()
	}
}

func TestNoWorldAllocatesForTwoPlayersWhoCanRewind(t *testing.T) {
	s := newSession(t, Config{Players: 2})
	s.ChangeSettings(func(settings *store.Settings) { settings.Assists.Rewind, settings.Assists.Invincible = true, true })
	for _, world := range level.AllWorlds() {
		s.visit(world).Frame(down(platform.KeyRight), down(platform.KeyD))
		s.Wait(30)
		if n := alloctest.Count(30, func() { s.Frame() }); n != 0 || s.playing().Run.Recorder.Rewindable() < 60 {
			t.Errorf("%s: %v allocations in 30 frames, with %d ticks to rewind", world, n, s.playing().Run.Recorder.Rewindable())
		}
		s.Frame(up(platform.KeyRight), up(platform.KeyD))
	}
}

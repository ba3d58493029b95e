package scenes

import (
	"testing"
	"testing/synctest"
	"time"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/store"
	"threeroads/scenes/scene/scenetest"
)

func TestScalingAndVSyncReachTheWindowNowAndAtTheNextStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	if !s.Window.VSync || s.Window.Scaling != platform.ScaleWhole {
		t.Error("the defaults are not vsync and whole pixels")
	}
	s.Choose("menu.options", "options.display", "options.scaling", "options.vsync")
	for _, window := range []*scenetest.Window{s.Window, s.reopen(dir).Window} {
		if window.VSync || window.Scaling != platform.ScaleFitted {
			t.Errorf("vsync is %v and the scaling %v", window.VSync, window.Scaling)
		}
	}
}

func (s *session) framesInASecond() (frames int) {
	s.Window.OnPresent = func() { frames++ }
	s.runFor(time.Second)
	return frames
}

func TestTheFrameCapLimitsFramesAndNotTheGamesSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, limit := range store.FrameCaps()[1:] {
			s := newSession(t, Config{}).start(level.Platformer)
			s.ChangeSettings(func(settings *store.Settings) { settings.FrameCap = limit })
			game := s.playing().Run.Game
			if frames, ticks := s.framesInASecond(), game.Result().Ticks; frames < limit || frames > limit*105/100 || ticks < 57 || ticks > 60 {
				t.Errorf("capped at %d: %d frames and %d ticks", limit, frames, ticks)
			}
		}
	})
}

func TestAPausedGameIdlesAndAnswersTheNextPressAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t, Config{}).start(level.Dungeon)
		s.Tap(platform.KeyEscape)
		s.Choose("menu.options")
		s.Wait(idleAfter + 1)
		if s.Tap(platform.KeyDown); !s.drawingIsDue() {
			t.Error("a press is not drawn")
		}
		s.Wait(idleAfter + 1)
		if frames := s.framesInASecond(); frames < 3 || frames > 7 {
			t.Errorf("%d frames in a paused second", frames)
		}
	})
}

func TestAStallInMidFallDropsNobodyThroughTheFloor(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.Wait(10)
	ground := s.playing().Run.Game.Player(0).Position().Y
	for airborne := 1; airborne < 45; airborne += 4 {
		s.Frame(down(platform.KeySpace))
		s.Wait(airborne)
		s.update(2 * time.Second)
		s.Frame(up(platform.KeySpace))
		if s.Wait(60); s.playing().Run.Game.Player(0).Position().Y != ground {
			t.Fatalf("after a stall %d ticks into a jump, the knight is not on the ground", airborne)
		}
	}
}

func TestBrightnessMultipliesThePicture(t *testing.T) {
	window := platformtest.Open(t)
	app := sessionOn(t, window, scenetest.NewWindow(), Config{})
	must(t, app.Title())
	blueAt := func(brightness int) int {
		app.ChangeSettings(func(settings *store.Settings) { settings.Brightness = brightness })
		app.draw()
		picture, err := window.ReadCanvas()
		must(t, err)
		return int(picture.NRGBAAt(2, 2).B)
	}
	usual := blueAt(100)
	for _, brightness := range store.Brightnesses() {
		if got, want := blueAt(brightness), usual*brightness/100; got < want-1 || got > want+1 || want == 0 {
			t.Errorf("at %d%% the sky's blue is %d, want %d", brightness, got, want)
		}
	}
}

package scenes

import (
	"testing"
	"testing/synctest"
	"time"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/store"
)

func TestScalingAndVSyncReachTheWindowNowAndAtTheNextStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	if !s.window.vsync || s.window.scaling != platform.ScaleWhole {
		t.Error("the defaults are not vsync and whole pixels")
	}
	s.follow("menu.options", "options.display", "options.scaling", "options.vsync")
	for _, window := range []*fakeWindow{s.window, s.reopen(dir).window} {
		if window.vsync || window.scaling != platform.ScaleFitted {
			t.Errorf("vsync is %v and the scaling %v", window.vsync, window.scaling)
		}
	}
}

func (s *session) framesInASecond() (frames int) {
	s.window.onPresent = func() { frames++ }
	s.runFor(time.Second)
	return frames
}

func TestTheFrameCapLimitsFramesAndNotTheGamesSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, limit := range store.FrameCaps()[1:] {
			s := newSession(t, Config{}).start(level.Platformer)
			s.changeSettings(func(settings *store.Settings) { settings.FrameCap = limit })
			game := s.play.run.game
			if frames, ticks := s.framesInASecond(), game.Result().Ticks; frames < limit || frames > limit*105/100 || ticks < 57 || ticks > 60 {
				t.Errorf("capped at %d: %d frames and %d ticks", limit, frames, ticks)
			}
		}
	})
}

func TestAPausedGameIdlesAndAnswersTheNextPressAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t, Config{}).start(level.Dungeon)
		s.tap(platform.KeyEscape)
		s.follow("menu.options")
		s.wait(idleAfter + 1)
		if s.tap(platform.KeyDown); !s.drawingIsDue() {
			t.Error("a press is not drawn")
		}
		s.wait(idleAfter + 1)
		if frames := s.framesInASecond(); frames < 3 || frames > 7 {
			t.Errorf("%d frames in a paused second", frames)
		}
	})
}

func TestAStallInMidFallDropsNobodyThroughTheFloor(t *testing.T) {
	s := newSession(t, Config{}).start(level.Platformer)
	s.wait(10)
	ground := s.play.run.game.Player(0).Position().Y
	for airborne := 1; airborne < 45; airborne += 4 {
		s.frame(down(platform.KeySpace))
		s.wait(airborne)
		s.update(2 * time.Second)
		s.frame(up(platform.KeySpace))
		if s.wait(60); s.play.run.game.Player(0).Position().Y != ground {
			t.Fatalf("after a stall %d ticks into a jump, the knight is not on the ground", airborne)
		}
	}
}

func TestBrightnessMultipliesThePicture(t *testing.T) {
	s, window := newSession(t, Config{}), platformtest.Open(t)
	app, err := New(window, s.config)
	must(t, err)
	must(t, app.Title())
	blueAt := func(brightness int) int {
		app.changeSettings(func(settings *store.Settings) { settings.Brightness = brightness })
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

package scenes

import (
	"image"
	"testing"
	"testing/synctest"
	"time"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/store"
	"threeroads/scenes/scene/scenetest"
)

func TestScalingMarginAndVSyncReachTheWindowNowAndAtTheNextStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	if !s.Window.VSync || s.Window.Scaling != (platform.Scaling{}) {
		t.Error("the defaults are not vsync and whole pixels")
	}
	s.Choose("menu.options", "options.display", "options.scaling", "options.margin", "options.vsync")
	for _, window := range []*scenetest.Window{s.Window, s.reopen(dir).Window} {
		if window.VSync || window.Scaling != (platform.Scaling{Fitted: true, Margin: 1}) {
			t.Errorf("vsync is %v and the scaling %v", window.VSync, window.Scaling)
		}
	}
}

func TestAMarginShrinksThePictureByNoMoreThanItself(t *testing.T) {
	s := newSession(t, Config{})
	s.Choose("menu.options", "options.display", "options.margin")
	if got, want := s.Window.Scaling.Viewport(image.Pt(1920, 1080)).Min, image.Pt(19, 11); got != want {
		t.Errorf("the picture begins at %v, want %v", got, want)
	}
}

func TestTheWindowSizeGoesRoundThoseThatFitAndIsKeptForTheNextStart(t *testing.T) {
	dir := t.TempDir()
	s := newSession(t, Config{Store: openStore(dir)})
	s.Choose("menu.options", "options.display")
	for _, want := range []int{1, 2, 3, 4, 0, 1} {
		if s.Choose("options.window_size"); s.Window.Scale != want {
			t.Fatalf("the scale is %d, want %d", s.Window.Scale, want)
		}
	}
	if scale := s.reopen(dir).Window.Scale; scale != 1 {
		t.Errorf("the next start has scale %d", scale)
	}
	const dragged = -1
	s.Window.Scale = dragged
	if s.Choose("options.vsync"); s.Window.Scale != dragged {
		t.Error("another option resized the window")
	}
}

func TestWithoutTransitionsNothingIsDrawnOverANewScreen(t *testing.T) {
	for _, on := range []bool{true, false} {
		s := newSession(t, Config{})
		s.ChangeSettings(func(settings *store.Settings) { settings.Transitions = on })
		s.start(level.Platformer)
		quadsOf := func(draw func()) (count int) {
			s.Window.OnDraw = func(_ platform.Texture, quads []platform.Quad) { count += len(quads) }
			draw()
			s.Stage.Canvas.Flush()
			return count
		}
		s.draw()
		if over := quadsOf(s.Draw) - quadsOf(func() { s.Showing().Draw(0) }); over > 0 != on {
			t.Errorf("with transitions %v, %d quads cover the level", on, over)
		}
	}
}

func TestWithoutAutoPauseLosingFocusOnlyLetsGoAndALostPadStillPauses(t *testing.T) {
	s := newSession(t, Config{})
	s.Choose("menu.options", "options.accessibility", "options.auto_pause")
	s.start(level.Platformer).Frame(platform.Event{Kind: platform.EventPadAdded}, down(platform.KeyRight))
	s.Wait(5)
	knight := s.playing().Run.Game.Player(0)
	running := knight.Velocity().X
	s.Frame(platform.Event{Kind: platform.EventFocusLost})
	if s.Wait(20); !s.Playing() || running == 0 || knight.Velocity().X != 0 {
		t.Errorf("playing is %v, and the knight's speed went from %v to %v", s.Playing(), running, knight.Velocity().X)
	}
	if s.Frame(platform.Event{Kind: platform.EventPadRemoved}); s.Playing() {
		t.Error("a lost pad did not pause")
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

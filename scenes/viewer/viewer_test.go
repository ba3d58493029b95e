package viewer

import (
	"image"
	"testing"

	"threeroads/internal/input"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/replay"
	"threeroads/internal/ui"
	"threeroads/resources"
	"threeroads/scenes/reel"
	"threeroads/scenes/view"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type seat struct {
	*Viewer
	t     *testing.T
	proof *replay.Replay
	heard int
	left  bool
}

func watch(t *testing.T, world level.World, id string) *seat {
	t.Helper()
	stage := must(view.LoadStage(platformtest.Open(t), must(lang.Load(resources.Text))))
	kit := must(ui.NewKit(ui.Parts{
		Canvas: stage.Canvas, Sprites: stage.Sprites, Display: stage.HUD.Display, Body: stage.HUD.Body, Words: stage.Words,
		Devices: input.NewDevices(must(input.LoadDefaults(resources.Input)), input.Tuning{}), KeyLabel: func(platform.Key) string { return "" }, Play: func(string) {},
	}))
	s := &seat{t: t, proof: must(replay.Proof(must(level.Shipped(world, id))))}
	s.Viewer = must(New(Host{kit, func(view.Cue) { s.heard++ }, func() { s.left = true }}, must(reel.Open(stage, s.proof))))
	return s
}

func (s *seat) press(actions ...input.Action) {
	for _, action := range actions {
		s.Update(input.Frame{Pressed: action})
	}
}

func (s *seat) click(at image.Point) { s.Update(input.Frame{Pointer: at, Clicked: true}) }

// expect lets ticks pass, and checks which of the replay's is shown.
func (s *seat) expect(ticks, shown int) {
	s.t.Helper()
	for range ticks {
		s.Update(input.Frame{})
		s.Tick()
	}
	if s.reel.Now() != shown {
		s.t.Fatalf("tick %d is shown, want %d", s.reel.Now(), shown)
	}
}

func TestSpeedGoesFromAQuarterToEightTimes(t *testing.T) {
	s := watch(t, level.Platformer, "")
	s.expect(8, 8)
	s.press(input.MenuDown, input.MenuDown, input.MenuDown)
	s.expect(8, 10)
	s.press(input.MenuUp, input.MenuUp, input.MenuUp, input.MenuUp, input.MenuUp, input.MenuUp)
	s.heard = 0
	s.expect(50, 410)
	if s.heard > 0 {
		t.Errorf("%d sounds were played at top speed", s.heard)
	}
}

func TestLeftAndRightSkipSecondsOrWhilePausedStepATick(t *testing.T) {
	s := watch(t, level.Platformer, "")
	s.press(input.MenuLeft, input.MenuRight, input.MenuRight, input.Confirm)
	s.expect(5, 2*skipTicks)
	s.press(input.MenuLeft)
	s.expect(5, 2*skipTicks-1)
	s.press(input.MenuRight, input.MenuRight)
	s.expect(5, 2*skipTicks+1)
	if s.heard > 0 {
		t.Errorf("seeking played %d sounds", s.heard)
	}
	s.press(input.Restart)
	if s.expect(600, 600); s.heard == 0 {
		t.Error("playing was silent")
	}
	if s.press(input.Back); !s.left {
		t.Error("it was not left")
	}
}

func TestTheMouseSeeksAcrossFloorsAndTheRunStillEndsAsRecorded(t *testing.T) {
	s := watch(t, level.Dungeon, "endless")
	end, bar := s.reel.End(), s.track()
	s.click(image.Pt(200, 100))
	s.expect(5, 0)
	for _, quarters := range []int{3, 1, 4} {
		s.click(bar.Min.Add(image.Pt(bar.Dx()*quarters/4, 5)))
		s.expect(end/100, end*quarters/4)
		s.Draw(0)
	}
	if got := s.reel.View.Game.Result(); got.Score != s.proof.Result.Score || got.Ticks != s.proof.Result.Ticks {
		t.Errorf("it ended as %+v, want %+v", got, s.proof.Result)
	}
	s.click(s.controls.buttons[0].box.Min) // at the end, play starts again
	s.expect(3, 3)
}

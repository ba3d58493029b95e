package actor_test

import (
	"image"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/light"
	"threeroads/internal/look"
	"threeroads/scenes/view/actor"
)

var feet = image.Pt(240, 100)

// shooter returns a function that photographs a crate whose one state looks as given.
func shooter(t *testing.T, s *gfxtest.Screen, spec look.Actor, state look.State) func(actor.Figure) gfxtest.Picture {
	spec.Bright, spec.States = true, map[string]look.State{"idle": state}
	costume := gfxtest.Must(actor.NewCostume("crate", []string{"idle"}, spec, s.Sprites))(t)
	return func(f actor.Figure) gfxtest.Picture {
		f.Costume, f.State, f.Feet, f.Facing = costume, "idle", feet, look.Side
		return s.Shoot(func() {
			var queue gfx.Queue
			if f.Dress() {
				f.Queue(&queue, new(light.Layer), 0)
			}
			queue.Draw(s.Canvas)
		})
	}
}

func TestFacingLeftIsAMirrorImageTurnedOverlaysIncluded(t *testing.T) {
	shoot := shooter(t, gfxtest.Open(t), look.Actor{Offset: [2]int{3, 0}}, look.State{Overlays: []look.Overlay{
		{Animation: "key", Offset: [2]int{20, -4}}, {Animation: "key", Offset: [2]int{-30, 0}, Turns: 1},
	}})
	right, left := shoot(actor.Figure{}), shoot(actor.Figure{Left: true})
	if right.Drawn().Dx() < 50 {
		t.Fatalf("it covers only %v", right.Drawn())
	}
	for i := range gfx.Width * feet.Y {
		if x, y := i%gfx.Width, i/gfx.Width; right.Pixel(x, y) != left.Pixel(gfx.Width-1-x, y) {
			t.Fatalf("pixel %d,%d is not mirrored", x, y)
		}
	}
}

func TestAnOverlayShowsOnlyDuringItsTicks(t *testing.T) {
	shoot := shooter(t, gfxtest.Open(t), look.Actor{}, look.State{Overlays: []look.Overlay{{Animation: "key", Offset: [2]int{40, 0}, From: 2, Until: 5}}})
	for age, want := range map[int]bool{1: false, 2: true, 4: true, 5: false} {
		if shows := shoot(actor.Figure{Age: age}).Drawn().Max.X > feet.X+30; shows != want {
			t.Errorf("at age %d showing is %v", age, shows)
		}
	}
}

func TestAnAnimationLoopsOrHoldsItsLastFrame(t *testing.T) {
	s := gfxtest.Open(t)
	for once, sameAs := range map[bool]int{false: 0, true: 3} {
		shoot := shooter(t, s, look.Actor{}, look.State{Animation: "coin", Frames: []int{0, 2}, Ticks: 3, Once: once})
		late := shoot(actor.Figure{Age: 6})
		if !late.Differences(shoot(actor.Figure{Age: sameAs})).Empty() || late.Differences(shoot(actor.Figure{Age: 3 - sameAs})).Empty() {
			t.Errorf("with once=%v, age 6 is not age %d", once, sameAs)
		}
	}
}

func TestAGateRisesOutOfTheGroundToItsHeight(t *testing.T) {
	shoot := shooter(t, gfxtest.Open(t), look.Actor{Stack: true}, look.State{Slide: [2]int{48, 0}})
	for age, want := range map[int]int{0: 0, 6: 24, 12: 48, 500: 48} {
		if got := shoot(actor.Figure{Age: age, Height: 48}).Drawn(); got.Dy() != want || want > 0 && got.Max.Y != feet.Y {
			t.Errorf("at age %d it covers %v, want %d rows", age, got, want)
		}
	}
}

func TestALandingFlattensAFigureOnItsFeet(t *testing.T) {
	shoot := shooter(t, gfxtest.Open(t), look.Actor{Squash: 2}, look.State{})
	plain, flat := shoot(actor.Figure{}).Drawn(), shoot(actor.Figure{Squash: 1}).Drawn()
	if want := image.Rect(plain.Min.X-1, plain.Min.Y+2, plain.Max.X+1, plain.Max.Y); flat != want {
		t.Errorf("it covers %v, want %v", flat, want)
	}
}

func TestAFigureThatShowsThroughIsNeverQuiteHidden(t *testing.T) {
	s := gfxtest.Open(t)
	crate := gfxtest.Must(s.Sprites.Sprite("crate"))(t)
	for _, through := range []float32{0, 0.4} {
		costume := gfxtest.Must(actor.NewCostume("crate", []string{"idle"}, look.Actor{Bright: true, Through: through}, s.Sprites))(t)
		f := actor.Figure{Costume: costume, State: "idle", Feet: feet, Facing: look.Side}
		picture := s.Shoot(func() {
			var queue gfx.Queue
			f.Dress()
			f.Queue(&queue, new(light.Layer), 0)
			queue.Add(feet.Y+1, crate, gfx.Standing(feet, crate.Size), gfx.Style{Tint: gfx.RGB(0)})
			queue.Draw(s.Canvas)
		})
		if seen := !picture.Drawn().Empty(); seen != (through > 0) {
			t.Errorf("at %v, seen through a black cover: %v", through, seen)
		}
	}
}

package particle_test

import (
	"image"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/gfx/particle"
)

func kindOf(t *testing.T, spec particle.Spec) *particle.Kind {
	kinds := particle.Kinds{Specs: map[string]*particle.Spec{"only": &spec}}
	return gfxtest.Must(kinds.Find("only"))(t)
}

func TestABurstFliesForwardsFallsAndEnds(t *testing.T) {
	s := gfxtest.Open(t)
	kind := kindOf(t, particle.Spec{Life: [2]float64{90, 90}, Angle: [2]float64{360, 360}, Speed: [2]float64{50, 50}, Gravity: 40})
	for mirrored, x := range map[bool]int{false: 150, true: 50} {
		var bursts particle.Bursts
		bursts.Add(kind, image.Pt(100, 100), mirrored, 10)
		if got := s.Shoot(func() { bursts.Draw(s.Canvas, 70) }).Drawn(); got != gfx.Box(x, 120, 1, 1) {
			t.Errorf("after a second it is at %v", got)
		}
		if got := s.Shoot(func() { bursts.Draw(s.Canvas, 100) }).Drawn(); !got.Empty() {
			t.Errorf("after its life it is at %v", got)
		}
	}
}

func TestDragStopsAParticleAtItsSpeedOverTheDrag(t *testing.T) {
	s := gfxtest.Open(t)
	var bursts particle.Bursts
	bursts.Add(kindOf(t, particle.Spec{Life: [2]float64{600, 600}, Angle: [2]float64{90, 90}, Speed: [2]float64{120, 120}, Drag: 4}), image.Pt(9, 0), false, 0)
	if got := s.Shoot(func() { bursts.Draw(s.Canvas, 500) }).Drawn(); got != gfx.Box(9, 30, 1, 1) {
		t.Errorf("it stopped at %v", got)
	}
}

func TestAStreamIsAlreadyFlowingAndDependsOnlyOnTheTime(t *testing.T) {
	s := gfxtest.Open(t)
	kind := kindOf(t, particle.Spec{Life: [2]float64{60, 60}, Every: 5, Angle: [2]float64{-95, -85}, Speed: [2]float64{40, 40}})
	at := func(time float64) gfxtest.Picture {
		return s.Shoot(func() { kind.DrawStream(s.Canvas, image.Pt(100, 100), time) })
	}
	first := at(0)
	if first.Drawn().Dy() < 30 || at(7).Differences(first).Empty() || !at(0).Differences(first).Empty() {
		t.Errorf("the stream covers %v at first, and must move and repeat", first.Drawn())
	}
}

func TestWeatherKeepsToItsBandAndFillsTheScreenHoweverFarItScrolls(t *testing.T) {
	s := gfxtest.Open(t)
	s.Corner = image.Pt(3_000_000, 40)
	kind := kindOf(t, particle.Spec{Life: [2]float64{60, 60}})
	field := particle.Field{Count: 400, Band: [2]float64{160, 204}, Scroll: image.Pt(3_000_000, 0)}
	got := s.Shoot(func() { kind.DrawField(s.Canvas, field, 12345) }).Drawn()
	if !got.In(image.Rect(0, 160, gfx.Width, 204)) || got.Dx() < 450 || got.Dy() < 40 {
		t.Errorf("it covers %v", got)
	}
}

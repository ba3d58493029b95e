package town

import (
	"image"
	"slices"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
)

func TestTheArrowStaysOnTheScreenAndTurnsToWhatIsOffIt(t *testing.T) {
	middle := gfx.Screen().Size().Div(2)
	if tip, turns := pointAt(middle, up, arrowRoom.Max.Y); tip != middle || turns != up {
		t.Errorf("in plain sight it is moved to %v, and turned %d times", tip, turns)
	}
	for want, heading := range headings {
		if tip, turns := pointAt(middle.Add(heading.Mul(gfx.Width)).Add(image.Pt(9, 9)), up, arrowRoom.Max.Y); turns != want || !tip.In(gfx.Screen()) {
			t.Errorf("far towards %v, it is at %v and points %v", heading, tip, headings[turns])
		}
	}
}

func TestWhoeverGivesAnErrandIsMarkedUntilItIsTakenAndWhenItIsDone(t *testing.T) {
	s := show(t)("harbour", 0)
	for _, errand := range s.script.Errands {
		var set []string
		for i, want := range []gfx.Animation{s.marks.errand, nil, s.marks.reward, nil} {
			if got := s.marks.news(s.script.Errands, errand.Giver, gfxtest.Must(s.script.Flags(set...))(t)); !slices.Equal(got, want) {
				t.Errorf("with %q the %s has the wrong mark", set, errand.Giver)
			}
			set = append(set, errand.Name+[]string{"_asked", "_done", "_paid", "_paid"}[i])
		}
		if s.marks.heights[errand.Giver] == 0 {
			t.Errorf("%s is given by %q, who is nobody", errand.Name, errand.Giver)
		}
	}
}

package decor

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/gfx"
)

func itself(box *image.Rectangle) image.Rectangle { return *box }

func TestTheGridFindsAllThatIsInViewOnceAndInOrderOnEveryLap(t *testing.T) {
	box := rapid.Custom(func(t *rapid.T) image.Rectangle {
		place, size := rapid.IntRange(-100, 900), rapid.IntRange(1, 300)
		return gfx.Box(place.Draw(t, "x"), place.Draw(t, "y"), size.Draw(t, "width"), size.Draw(t, "height"))
	})
	rapid.Check(t, func(t *rapid.T) {
		boxes, period := rapid.SliceOfN(box, 0, 30).Draw(t, "boxes"), rapid.SampledFrom([]int{0, 112, 800}).Draw(t, "period")
		g := newGrid(boxes, period, itself)
		for range 3 {
			view := gfx.Screen().Add(box.Draw(t, "view").Min.Mul(2))
			var got, want []image.Rectangle
			for _, found := range g.near(view) {
				got = append(got, found.item.Add(found.shift))
			}
			for _, b := range boxes {
				for lap := -30; lap <= 30; lap++ {
					if period > 0 || lap == 0 {
						want = append(want, b.Add(image.Pt(lap*period, 0)))
					}
				}
			}
			unseen := func(b image.Rectangle) bool { return !b.Overlaps(view) }
			if got, want = slices.DeleteFunc(got, unseen), slices.DeleteFunc(want, unseen); !slices.Equal(got, want) {
				t.Fatalf("found %v, want %v", got, want)
			}
		}
	})
}

func TestTheGridLeavesOutWhatIsFarFromView(t *testing.T) {
	g := newGrid([]image.Rectangle{gfx.Box(5, 5, 9, 9), gfx.Box(600, 5, 9, 9), gfx.Box(5, 400, 9, 9)}, 0, itself)
	if found := g.near(gfx.Screen()); len(found) != 1 {
		t.Errorf("found %d", len(found))
	}
}

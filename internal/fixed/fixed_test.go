package fixed_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/fixed"
)

func nums(most int) *rapid.Generator[fixed.Num] {
	return rapid.Map(rapid.Int64Range(-int64(fixed.Int(most)), int64(fixed.Int(most))), func(n int64) fixed.Num { return fixed.Num(n) })
}

func vecs(most int) *rapid.Generator[fixed.Vec] {
	return rapid.Custom(func(t *rapid.T) fixed.Vec { return fixed.Vec{X: nums(most).Draw(t, "x"), Y: nums(most).Draw(t, "y")} })
}

func TestRoundingGoesTheSameWayOnBothSidesOfZero(t *testing.T) {
	half := fixed.One / 2
	got := []int{(-half).Floor(), half.Floor(), (-half).Round(), half.Round(), (-half - 1).Round()}
	if want := []int{-1, 0, 0, 1, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLeftMirrorsRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v, n := vecs(500).Draw(t, "v"), nums(20).Draw(t, "n")
		mirror := func(v fixed.Vec) fixed.Vec { return fixed.Vec{X: -v.X, Y: v.Y} }
		if mirror(v).Scale(n) != mirror(v.Scale(n)) || mirror(v).WithLen(n) != mirror(v.WithLen(n)) {
			t.Fatal("the mirror image differs")
		}
	})
}

func TestLengthsAndRootsMatchRealArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := vecs(10_000_000).Draw(t, "v")
		if want := math.Hypot(float64(v.X), float64(v.Y)); math.Abs(float64(v.Len())-want) > 1+want/1e8 {
			t.Fatalf("length %d, want %f", v.Len(), want)
		}
		if want := math.Sqrt(float64(v.X.Abs()) * float64(fixed.One)); math.Abs(float64(v.X.Abs().Sqrt())-want) > 1 {
			t.Fatalf("root %d, want %f", v.X.Abs().Sqrt(), want)
		}
	})
}

func TestApproachStopsAtItsTarget(t *testing.T) {
	got := []fixed.Num{fixed.Num(0).Approach(10, 4), fixed.Num(8).Approach(10, 4), fixed.Num(0).Approach(-10, 4)}
	if want := []fixed.Num{4, 10, -4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASweptBoxMeetsJustWhatSmallStepsWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		box := fixed.Standing(vecs(20).Draw(t, "from"), fixed.V(6, 10))
		target := fixed.Standing(vecs(20).Draw(t, "target"), fixed.V(9, 3))
		move := vecs(100).Draw(t, "move")
		surely, possibly := false, false
		for share := fixed.Num(0); share <= fixed.One; share += fixed.One / 512 {
			at, slack := box.Moved(move.Scale(share)), fixed.Vec{X: fixed.One / 4, Y: fixed.One / 4}
			surely = surely || at.Overlaps(target.Grown(fixed.Vec{X: -2, Y: -2}))
			possibly = possibly || at.Overlaps(target.Grown(slack))
		}
		if meets := box.Meets(move, target); surely && !meets || meets && !possibly {
			t.Fatalf("Meets is %v", meets)
		}
	})
}

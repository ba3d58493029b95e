package clock

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestTicksDependOnTimePassedAndNotOnHowItIsSliced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var clock Clock
		var total time.Duration
		ticks := 0
		for _, frame := range rapid.SliceOf(rapid.Int64Range(0, int64(MaxCatchUp))).Draw(t, "frames") {
			total += time.Duration(frame)
			ticks += clock.Advance(time.Duration(frame))
			if f := clock.Fraction(); f < 0 || f > 1 {
				t.Fatalf("fraction %v", f)
			}
		}
		if want := int(total * TicksPerSecond / time.Second); ticks != want {
			t.Fatalf("%v gave %d ticks, want %d", total, ticks, want)
		}
	})
}

func TestAStallIsNotMadeUpFor(t *testing.T) {
	var clock Clock
	if due := clock.Advance(time.Hour); due != 6 {
		t.Errorf("%d ticks after the stall, want 6", due)
	}
	if due := clock.Advance(0); due != 0 {
		t.Errorf("%d ticks were still owed", due)
	}
}

func TestTheFractionIsTheShareOfATickLeftOver(t *testing.T) {
	var clock Clock
	if due := clock.Advance(25 * time.Millisecond); due != 1 || clock.Fraction() != 0.5 {
		t.Errorf("%d ticks and %v, want 1 and 0.5", due, clock.Fraction())
	}
}

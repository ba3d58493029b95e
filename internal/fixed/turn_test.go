package fixed_test

import (
	"math"
	"testing"

	"threeroads/internal/fixed"
)

func TestTurnedIsWithinTwoThousandthsAllRound(t *testing.T) {
	for share := -fixed.One; share <= 2*fixed.One; share += 97 {
		sin, cos := math.Sincos(2 * math.Pi * float64(share) / float64(fixed.One))
		got := fixed.V(0, 1).Rotated(fixed.Turned(share))
		if math.Abs(float64(got.X)/float64(fixed.One)+sin) > 0.002 || math.Abs(float64(got.Y)/float64(fixed.One)-cos) > 0.002 {
			t.Fatalf("down, turned by %d, is %v", share, got)
		}
	}
}

package rng_test

import (
	"maps"
	"slices"
	"testing"

	"threeroads/internal/rng"
)

// Replays depend on these, the published outputs of SplitMix64.
func TestTheStreamIsSplitMix64(t *testing.T) {
	stream := rng.Stream(0)
	if a, b := stream.Uint64(), stream.Uint64(); a != 0xe220a8397b1dcdaf || b != 0x6e789e6aa1b965f4 {
		t.Errorf("got %x, %x", a, b)
	}
}

func TestBetweenGivesBothBoundsAndNothingOutside(t *testing.T) {
	stream, seen := rng.Stream(1), map[int]bool{}
	for range 200 {
		seen[stream.Between(2, -1)] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, []int{-1, 0, 1, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestWeightedPicksInProportion(t *testing.T) {
	stream, weights := rng.Stream(1), []int{1, 0, 3}
	var counts [3]int
	for range 4000 {
		counts[stream.Weighted(len(weights), func(i int) int { return weights[i] })]++
	}
	if counts[1] != 0 || counts[0] < 900 || counts[0] > 1100 {
		t.Errorf("counts %v", counts)
	}
	if got := stream.Weighted(2, func(int) int { return 0 }); got != -1 {
		t.Errorf("with no weight it picked %d", got)
	}
}

// Package rng is a random stream that is a plain value, so that it can live in
// the world and be rewound with it.
package rng

import "math/bits"

// Stream is SplitMix64. Any value is a good seed.
type Stream uint64

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, or 0 when n is 0.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.Uint64(), uint64(n))
	return int(high)
}

// Between returns a number from one bound to the other, both included.
func (s *Stream) Between(a, b int) int { return min(a, b) + s.Below(max(a, b)-min(a, b)+1) }

// Weighted picks an index below count, each as often as its weight. It returns
// -1 when all weights are zero.
func (s *Stream) Weighted(count int, weight func(index int) int) int {
	total := 0
	for i := range count {
		total += weight(i)
	}
	roll := s.Below(total)
	for i := range count {
		if roll -= weight(i); roll < 0 {
			return i
		}
	}
	return -1
}

package paint

import "math/rand/v2"

// Rand is a seeded stream that roughens hand-placed shapes.
type Rand struct{ source *rand.PCG }

// NewRand starts a stream.
func NewRand(seed int) *Rand { return &Rand{rand.NewPCG(uint64(seed), 0x7e15)} }

// Float returns a number from low up to high.
func (r *Rand) Float(low, high float64) float64 {
	return low + (high-low)*float64(r.source.Uint64()>>11)/(1<<53)
}

// Int returns a whole number from low to high, both included.
func (r *Rand) Int(low, high int) int {
	return low + int(r.source.Uint64()%uint64(high-low+1))
}

// Choose returns one of the options at random.
func Choose[T any](r *Rand, options ...T) T { return options[r.Int(0, len(options)-1)] }

// Pick returns the same option whenever it is given the same key, such as a position.
func Pick[T any](options []T, key ...int) T {
	hash := uint64(0x9e3779b97f4a7c15)
	for _, k := range key {
		hash = (hash ^ uint64(k)) * 0xbf58476d1ce4e5b9
		hash ^= hash >> 29
	}
	return options[(hash>>8)%uint64(len(options))]
}

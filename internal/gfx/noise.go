package gfx

import "threeroads/internal/rng"

// Noise is a stream of random numbers for looks, apart from the simulation's. Any value is a seed.
type Noise rng.Stream

// Fork returns an unrelated stream for each key, leaving this one where it is.
func (n Noise) Fork(key int) Noise {
	n += Noise(key) * 0xd1342543de82ef95
	return Noise(n.next())
}

// Share returns the next number, from 0 up to 1.
func (n *Noise) Share() float64 { return float64(n.next()>>11) / (1 << 53) }

// Between returns the next number, from low up to high.
func (n *Noise) Between(low, high float64) float64 { return low + (high-low)*n.Share() }

func (n *Noise) next() uint64 { return (*rng.Stream)(n).Uint64() }

package gfx

// Noise is a stream of random numbers for looks, apart from the simulation's. Any value is a seed.
type Noise uint64

// Fork returns an unrelated stream for each key, leaving this one where it is.
func (n Noise) Fork(key int) Noise {
	n += Noise(key) * 0xd1342543de82ef95
	return Noise(n.next())
}

// Share returns the next number, from 0 up to 1.
func (n *Noise) Share() float64 { return float64(n.next()>>11) / (1 << 53) }

// Between returns the next number, from low up to high.
func (n *Noise) Between(low, high float64) float64 { return low + (high-low)*n.Share() }

// next is SplitMix64.
func (n *Noise) next() uint64 {
	*n += 0x9e3779b97f4a7c15
	z := uint64(*n)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

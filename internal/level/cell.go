package level

// Cell is what the rules see of one tile.
type Cell uint8

// The kinds of cell.
const (
	Open   Cell = iota
	Solid       // stops walkers, shots and sight
	Low         // water or furniture: stops walkers, but not shots or sight
	Ledge       // one-way platform: stops only what falls on it from above
	Spikes      // hurts what touches its lower half
	Pit         // a hole in a floor seen from above
)

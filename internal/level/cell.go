package level

import (
	"fmt"
	"slices"
	"strings"

	"threeroads/internal/fault"
)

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
	Safe        // floor that enemies, their shots and their sight stay out of
)

func cellNames() []string { return []string{"open", "solid", "low", "ledge", "spikes", "pit", "safe"} }

// String returns the name that data uses for c.
func (c Cell) String() string { return cellNames()[c] }

func parseCell(name string) (Cell, error) {
	index := slices.Index(cellNames(), name)
	if index < 0 {
		return Open, fault.BadProperty.About(cellProperty, fmt.Errorf("cell %q is not one of %s", name, strings.Join(cellNames(), ", ")))
	}
	return Cell(index), nil
}

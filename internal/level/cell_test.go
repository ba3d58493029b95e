package level_test

import (
	"testing"

	"threeroads/internal/level"
)

func TestEachCellHasItsOwnName(t *testing.T) {
	for cell, want := range map[level.Cell]string{
		level.Open: "open", level.Solid: "solid", level.Low: "low", level.Ledge: "ledge",
		level.Spikes: "spikes", level.Pit: "pit", level.Safe: "safe",
	} {
		if cell.String() != want {
			t.Errorf("%s is called %s", want, cell)
		}
	}
}

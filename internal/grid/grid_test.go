package grid

import (
	"image"
	"slices"
	"testing"
)

func TestEveryPixelIsInTheCellThatCoversIt(t *testing.T) {
	for pixel := -40; pixel <= 40; pixel++ {
		if left := FloorDiv(pixel, 16) * 16; pixel < left || pixel >= left+16 {
			t.Errorf("pixel %d is in the cell that starts at %d", pixel, left)
		}
	}
}

func TestCellsComeRowByRow(t *testing.T) {
	want := []image.Point{{-1, 0}, {0, 0}, {-1, 1}, {0, 1}}
	if got := slices.Collect(Cells(image.Rect(-1, 0, 1, 2))); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

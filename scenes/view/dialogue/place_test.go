package dialogue

import (
	"testing"

	"threeroads/internal/gfx"
)

func TestTheBoxKeepsToOneSideOfASpeakerHoweverLongTheLine(t *testing.T) {
	const head, shortest, withThreeChoices = 24, 31, 100
	for feet := head; feet < gfx.Height; feet++ {
		above := topOf(shortest, feet) < feet
		for height := shortest; height <= withThreeChoices; height++ {
			top := topOf(height, feet)
			if top < 0 || top+height > gfx.Height || above && top+height > feet-head || !above && top < feet {
				t.Fatalf("with feet on row %d, a box %d high is at %d", feet, height, top)
			}
		}
	}
}

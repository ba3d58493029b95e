package road

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/replay"
	"threeroads/internal/store"
)

// A board in order of time lists only wins, so that of a level with no end would always be empty.
func TestALevelsRunsAreComparedByTimeOnlyIfItCanBeWon(t *testing.T) {
	roads, err := Load()
	if err != nil || len(roads.Offered) == 0 {
		t.Fatalf("got %d roads (%v)", len(roads.Offered), err)
	}
	for _, r := range roads.Offered {
		for _, lvl := range r.Levels {
			proof, err := replay.Proof(lvl)
			if err != nil {
				t.Fatal(err)
			}
			if byTime, won := r.OrderOf(lvl) == store.ByTime, proof.Result.Outcome == components.Won.String(); byTime != won {
				t.Errorf("%s: compared by time is %t, and its proof is %s", lvl.File, byTime, proof.Result.Outcome)
			}
		}
	}
}

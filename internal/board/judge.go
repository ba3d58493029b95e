package board

import (
	"fmt"

	"threeroads/internal/level"
	"threeroads/internal/replay"
)

// Standing is how far a stored run is believed.
type Standing string

// The standings.
const (
	Unchecked Standing = "unchecked" // it has not been played again on this machine
	Ranked    Standing = "ranked"    // it gives its score on a shipped level
	Unranked  Standing = "unranked"  // it gives its score, but on another map or from a checkpoint
	Refused   Standing = "refused"   // it does not give what it claims
)

// Judge plays runs again to see whether they count.
type Judge struct{ shipped map[string]string } // each level's ID, by hash

// NewJudge reads the shipped levels.
func NewJudge() (*Judge, error) {
	levels, err := level.List()
	judge := &Judge{shipped: map[string]string{}}
	for _, lvl := range levels {
		judge.shipped[Hash(string(lvl.Source))] = lvl.ID
	}
	return judge, err
}

// Weigh decides the standing of a claim from its replay. The error says why it was refused.
func (j *Judge) Weigh(claim Entry, r *replay.Replay) (Standing, error) {
	if err := r.Verify(); err != nil {
		return Refused, err
	}
	if played := EntryOf(r); played != claim {
		return Refused, fmt.Errorf("it is listed with %d points in %d ticks on %s, but its replay is run %s, with %d in %d on %s",
			claim.Score, claim.Ticks, claim.Key, played.ID, played.Score, played.Ticks, played.Key)
	}
	if id, shipped := j.shipped[claim.Hash]; !shipped || id != claim.Level || claim.Marks&Resumed != 0 {
		return Unranked, nil
	}
	return Ranked, nil
}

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

// Judge plays a replay again to decide the standing of a claim. The error says why it was refused.
func Judge(claim Entry, r *replay.Replay) (Standing, error) {
	if err := r.Verify(); err != nil {
		return Refused, err
	}
	if played := EntryOf(r); played != claim {
		return Refused, fmt.Errorf("it is listed as %q, but its replay is %q", claim, played)
	}
	if !level.IsShipped(r.World, r.Level, r.Map) || claim.Marks&Resumed != 0 {
		return Unranked, nil
	}
	return Ranked, nil
}

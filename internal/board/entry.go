package board

import (
	"encoding/binary"
	"fmt"

	"github.com/google/uuid"

	"threeroads/internal/replay"
)

// Entry is what a replay claims.
type Entry struct {
	ID uuid.UUID `json:"id"`
	Key
	Seed    uint64 `json:"seed"`
	Score   int    `json:"score"`
	Ticks   int    `json:"ticks"`
	Coins   int    `json:"coins"`
	Outcome string `json:"outcome"`
}

func (e Entry) String() string {
	return fmt.Sprintf("run %s, %s with %d points in %d ticks on %s", e.ID, e.Outcome, e.Score, e.Ticks, e.Key)
}

// EntryOf describes a replay. Its ID comes from what was played, so a run has
// the same one on every machine, whatever its file says of how it was made.
func EntryOf(r *replay.Replay) Entry {
	key, result := Of(r), r.Result
	played := fmt.Appendf(nil, "%d %s %d %s\n", r.Rules, key.Hash, r.Seed, result.Hash)
	for frames := r.Frames(); frames.Next(); {
		for _, held := range frames.Commands[:r.Seats()] {
			played = binary.AppendUvarint(played, uint64(held))
		}
	}
	return Entry{uuid.NewSHA1(uuid.Nil, played), key, r.Seed, result.Score, result.Ticks, result.Coins, result.Outcome}
}

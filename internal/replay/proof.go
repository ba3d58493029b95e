package replay

import (
	"fmt"
	"io/fs"

	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/resources"
)

// Proof returns the solver's run of a shipped level.
func Proof(lvl *level.Level) (*Replay, error) { return ProofAt(lvl, stats.Normal) }

// Proved lists the difficulties that every shipped level has a proof at.
func Proved() []stats.Difficulty { return []stats.Difficulty{stats.Normal, stats.Hard} }

// ProofFile is a proof's path within the folder of proofs.
func ProofFile(lvl *level.Level, difficulty stats.Difficulty) string {
	if difficulty == stats.Normal {
		return fmt.Sprintf("%s/%s.replay", lvl.World, lvl.ID)
	}
	return fmt.Sprintf("%s/%s/%s.replay", difficulty, lvl.World, lvl.ID)
}

// ProofAt returns its run at one of the [Proved] difficulties.
func ProofAt(lvl *level.Level, difficulty stats.Difficulty) (*Replay, error) {
	name := "proofs/" + ProofFile(lvl, difficulty)
	data, err := fs.ReadFile(resources.Proofs, name)
	if err != nil {
		return nil, err
	}
	proof, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return proof, nil
}

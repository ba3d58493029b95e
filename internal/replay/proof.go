package replay

import (
	"fmt"
	"io/fs"

	"threeroads/internal/level"
	"threeroads/resources"
)

// Proof returns the solver's run of a shipped level.
func Proof(lvl *level.Level) (*Replay, error) {
	name := fmt.Sprintf("proofs/%s/%s.replay", lvl.World, lvl.ID)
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

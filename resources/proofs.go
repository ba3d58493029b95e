package resources

import "embed"

// Proofs holds proofs/WORLD/ID.replay: the solver's win of each shipped level.
// `make proofs` writes them.
//
//go:embed proofs
var Proofs embed.FS

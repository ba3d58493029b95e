package resources

import "embed"

// Sounds holds the sound effects, as sounds/*.toml.
//
//go:embed sounds
var Sounds embed.FS

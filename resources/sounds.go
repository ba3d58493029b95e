package resources

import "embed"

// Sounds holds the sound effects, as sounds/*.toml, and the songs under music/.
//
//go:embed sounds music
var Sounds embed.FS

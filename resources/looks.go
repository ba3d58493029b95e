package resources

import "embed"

// Looks holds the looks folder: settings, actors, effects and particles.
//
//go:embed looks
var Looks embed.FS

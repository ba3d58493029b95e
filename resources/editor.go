package resources

import "embed"

// Editor holds what a new level of each world is made of, as editor/worlds.toml.
//
//go:embed editor
var Editor embed.FS

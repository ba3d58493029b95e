package resources

import "embed"

// Levels holds the maps and what they are made of, as levels/WORLD/ID.tmx,
// tilesets/NAME.tsx with its rules NAME.toml, props/*.toml, and classes/WORLD.toml.
//
//go:embed levels tilesets props classes
var Levels embed.FS

package resources

import "embed"

// Levels holds the maps and what they are made of, as levels/WORLD/ID.tmx,
// tilesets/NAME.tsx with its rules NAME.toml, and props/*.toml.
//
//go:embed levels tilesets props
var Levels embed.FS

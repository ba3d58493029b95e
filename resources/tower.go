package resources

import "embed"

// Tower holds what the endless tower's floors are made of: tower/climb.toml,
// tower/dressing.toml and tower/rooms/*.toml.
//
//go:embed tower
var Tower embed.FS

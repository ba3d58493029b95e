package resources

import "embed"

// Stats holds stats/common.toml and a stats/WORLD.toml for each world.
//
//go:embed stats
var Stats embed.FS

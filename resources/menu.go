package resources

import "embed"

// Menu holds how each world is offered and introduced, as menu/worlds.toml.
//
//go:embed menu
var Menu embed.FS

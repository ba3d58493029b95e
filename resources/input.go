package resources

import "embed"

// Input holds the default keys and buttons, as input/bindings.toml.
//
//go:embed input
var Input embed.FS

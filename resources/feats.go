package resources

import "embed"

// Feats holds the achievements and the lines of the statistics page, as feats.toml.
//
//go:embed feats.toml
var Feats embed.FS

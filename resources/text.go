package resources

import "embed"

// Text holds the message files, as text/LANG/*.toml.
//
//go:embed text
var Text embed.FS

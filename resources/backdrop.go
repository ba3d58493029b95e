package resources

import "embed"

// Backdrop holds the title screen's town: its map and its travellers.
//
//go:embed backdrop
var Backdrop embed.FS

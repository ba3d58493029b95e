package resources

import "embed"

//go:generate go run threeroads/internal/art/generate

// Atlas holds the generated pages, atlas/PAGE.png, and their indexes, atlas/PAGE.txt.
//
//go:embed atlas
var Atlas embed.FS

// Palette is the game's palette in GIMP's format.
//
//go:embed art/palette.gpl
var Palette string

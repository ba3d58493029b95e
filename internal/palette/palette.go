// Package palette names the game's colours. Each has a one-character key, as in
// resources/art/palette.gpl and the sprite sources.
package palette

import (
	"fmt"
	"image/color"
	"strings"
	"sync"

	"threeroads/resources"
)

// table is indexed by key. Keys that name no colour are left transparent.
var table = sync.OnceValue(func() *[128]color.NRGBA {
	var colors [128]color.NRGBA
	for line := range strings.Lines(resources.Palette) {
		c := color.NRGBA{A: 255}
		var key string
		// The file's header lines do not scan as colours.
		if _, err := fmt.Sscan(line, &c.R, &c.G, &c.B, &key); err == nil {
			colors[key[0]] = c
		}
	}
	return &colors
})

// Color returns the colour with the given key, and whether there is one.
func Color(key rune) (color.NRGBA, bool) {
	colors := table()
	if key < 0 || int(key) >= len(colors) {
		return color.NRGBA{}, false
	}
	return colors[key], colors[key].A != 0
}

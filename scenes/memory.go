package scenes

import (
	"time"

	"threeroads/internal/platform/memory"
)

// settling is how long after a level opens or closes its loading is taken to be over.
const settling = time.Second

// releaseMemory hands back the atlas pages and menus' worlds that an open level has no use for, and then what loading left behind.
// Play allocates nothing, so the collector would otherwise not run again for minutes.
func (a *App) releaseMemory() {
	if a.playing() != nil {
		a.host.Stage.Sprites.FreeUnneeded()
		if a.picker != nil {
			a.picker.Rest()
		}
	}
	time.AfterFunc(settling, memory.Release)
}

package scenes

import (
	"time"

	"threeroads/internal/memory"
)

// settling is how long after a level opens or closes its loading is taken to be over.
const settling = time.Second

// releaseMemory hands back what loading left behind, decoded atlas pages above all. Play
// allocates nothing, so the collector would otherwise not run again for minutes.
func releaseMemory() {
	time.AfterFunc(settling, func() { _ = memory.Release() }) // failing to costs only memory
}

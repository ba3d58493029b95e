// Package systems breaks every rule of the simulation, to prove that the linter notices.
package systems

import (
	_ "crypto/rand" // refused
	_ "math"        // refused
	_ "math/bits"
	_ "math/rand"    // refused
	_ "math/rand/v2" // refused
	_ "os"           // refused
	"strconv"
	_ "sync"        // refused
	_ "sync/atomic" // refused
	_ "time"        // refused

	_ "threeroads/internal/platform" // refused
)

// The compiler works this out exactly, so no float is left to round.
const ticks int = 0.5 * 60

type body struct {
	speed float32 // refused
}

func step(b body, health map[string]int) (total int) {
	half := 0.5                              // refused
	var third = 0.33                         // refused
	parsed, _ := strconv.ParseFloat("1", 64) // refused
	total += int(b.speed)                    // refused
	total += int(half * third * parsed)      // refused
	for _, each := range health {            // refused
		total += each
	}
	go step(b, nil) // refused
	return total + ticks
}

// Package alloctest counts allocations for tests that allow none.
package alloctest

import (
	"math"
	"runtime"
)

// rounds is how often Count may measure before it believes that work allocates.
const rounds = 4

// Count is how many allocations that many calls of work make in all, once one call has warmed it up.
//
// testing.AllocsPerRun will not do. It rounds down, so it misses work that allocates on some calls only. And it
// measures once, though the counter is the whole process's, and the runtime's own timers and collector add to it
// now and then. Those do not come in every round, so the quietest round is work's own.
func Count(calls int, work func()) uint64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	work()
	least := uint64(math.MaxUint64)
	var before, after runtime.MemStats
	for round := 0; round < rounds && least > 0; round++ {
		runtime.ReadMemStats(&before)
		for range calls {
			work()
		}
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
	}
	return least
}

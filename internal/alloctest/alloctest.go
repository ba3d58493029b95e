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
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // before warming up, as changing it empties every sync.Pool
	work()
	return First(func() func() {
		return func() {
			for range calls {
				work()
			}
		}
	})
}

// First is how many allocations some work makes the first time, with no warming up to hide a buffer that grows.
// Each round has prepare set the work up afresh, which is not counted.
func First(prepare func() (work func())) uint64 {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	least := uint64(math.MaxUint64)
	var before, after runtime.MemStats
	for round := 0; round < rounds && least > 0; round++ {
		work := prepare()
		runtime.ReadMemStats(&before)
		work()
		runtime.ReadMemStats(&after)
		least = min(least, after.Mallocs-before.Mallocs)
	}
	return least
}

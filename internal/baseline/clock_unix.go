//go:build unix

package baseline

import (
	"time"

	"golang.org/x/sys/unix"
)

// CPUTime is how long this process has run, on all of its threads. While a profile is being taken it counts in coarse steps.
func CPUTime() time.Duration { return read(unix.CLOCK_PROCESS_CPUTIME_ID) }

// ThreadTime is how long this thread has run. The caller must be locked to it.
func ThreadTime() time.Duration { return read(unix.CLOCK_THREAD_CPUTIME_ID) }

func read(clock int32) time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(clock, &now) // Linux and macOS always have both
	return time.Duration(now.Nano())
}

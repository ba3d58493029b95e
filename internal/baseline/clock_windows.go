package baseline

import "time"

// Windows counts CPU time in steps of 16 ms, which is longer than a sample, so there both clocks are the wall's.
var started = time.Now()

// CPUTime stands for how long this process has run.
func CPUTime() time.Duration { return time.Since(started) }

// ThreadTime stands for how long this thread has run.
func ThreadTime() time.Duration { return time.Since(started) }

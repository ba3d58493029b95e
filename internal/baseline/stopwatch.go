package baseline

import (
	"runtime"
	"testing"
	"time"
)

// Stopwatch times what a player waits for, once each, and reports it in milliseconds. It counts
// the CPU time of the thread that draws, so it leaves out other processes and work in the background.
type Stopwatch struct{ b *testing.B }

// NewStopwatch is for a benchmark that runs once, with no loop.
func NewStopwatch(b *testing.B) Stopwatch {
	b.ReportMetric(0, "ns/op")
	return Stopwatch{b}
}

// Time reports work that the window waits for, as the metric "ms-NAME".
func (s Stopwatch) Time(name string, work func()) { s.report(name, timeOf(work)) }

// Frames reports work that is spread over frames: all of it as "ms-NAME", and its longest frame as "ms-NAME-frame".
func (s Stopwatch) Frames(name string, frame func(number int) (done bool)) {
	var total, longest time.Duration
	for number, done := 0, false; !done; number++ {
		took := timeOf(func() { done = frame(number) })
		total, longest = total+took, max(longest, took)
	}
	s.report(name, total)
	s.report(name+"-frame", longest)
}

func (s Stopwatch) report(name string, took time.Duration) {
	s.b.ReportMetric(took.Seconds()*1000, "ms-"+name)
}

func timeOf(work func()) time.Duration {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := ThreadTime()
	work()
	return ThreadTime() - start
}

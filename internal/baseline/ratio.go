package baseline

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

const (
	// sampleTime is long enough to swamp the cost of reading the clock.
	sampleTime = 500 * time.Microsecond
	// leastSamples makes a median mean something, however short the benchmark's time and long the work.
	leastSamples = 9
)

// Ratio times ours and the baseline turn about, and reports the median of ours/baseline as the metric "x-baseline".
// Lower is better. It counts CPU time: on a busy machine, one wait for the processor outlasts twenty samples.
func Ratio(b *testing.B, ours, baseline func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	compare(b, ThreadTime, ours, baseline)
}

// WallRatio is [Ratio] by the clock on the wall, for work that other processes do.
func WallRatio(b *testing.B, ours, baseline func()) {
	start := time.Now()
	compare(b, func() time.Duration { return time.Since(start) }, ours, baseline)
}

func compare(b *testing.B, clock func() time.Duration, ours, baseline func()) {
	repeats := 1
	timed := func(work func()) float64 {
		start := clock()
		for range repeats {
			work()
		}
		return float64(clock() - start)
	}
	ours()
	baseline()
	repeats += int(float64(sampleTime) / (timed(baseline) + 1))
	var ratios []float64
	sample := func() { ratios = append(ratios, timed(ours)/timed(baseline)) }
	for b.Loop() {
		sample()
	}
	for len(ratios) < leastSamples {
		sample()
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "x-baseline")
	b.ReportMetric(0, "ns/op") // it would be the sum of both sides
}

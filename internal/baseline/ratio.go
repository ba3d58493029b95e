package baseline

import (
	"slices"
	"testing"
	"time"
)

// sampleTime is long enough to swamp the cost of reading the clock, and short
// enough that most samples see no other process.
const sampleTime = 500 * time.Microsecond

// Ratio times ours and the baseline turn about, and reports the median of
// ours/baseline as the metric "x-baseline". Lower is better.
func Ratio(b *testing.B, ours, baseline func()) {
	ours()
	baseline()
	repeats := int(sampleTime/(timed(baseline, 1)+1)) + 1
	var ratios []float64
	for b.Loop() {
		ratios = append(ratios, float64(timed(ours, repeats))/float64(timed(baseline, repeats)))
	}
	slices.Sort(ratios)
	b.ReportMetric(ratios[len(ratios)/2], "x-baseline")
	b.ReportMetric(0, "ns/op") // it would be the sum of both sides
}

func timed(work func(), repeats int) time.Duration {
	start := time.Now()
	for range repeats {
		work()
	}
	return time.Since(start)
}

package ui

import "testing"

func TestATimeHasHundredthsUntilItHasHours(t *testing.T) {
	const second, hour = 60, 60 * 60 * 60
	for ticks, want := range map[int]string{0: "0:00.00", 75*second + 30: "1:15.50", hour - 1: "59:59.98", hour: "1:00:00", 12*hour + 776*second: "12:12:56"} {
		if got := FormatTime(ticks); got != want {
			t.Errorf("%d ticks are %s, want %s", ticks, got, want)
		}
	}
}

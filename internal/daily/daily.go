// Package daily gives everyone in the world the same seed on the same day.
package daily

import "time"

// Day is a date in UTC, and its seed. The zero Day is none.
type Day struct {
	Date string // as in 2027-01-31
	// Seed is the date's digits, so that --seed 20270131 plays that day again.
	Seed uint64
}

// At returns the day that a moment falls in, wherever its clock is.
func At(moment time.Time) Day {
	year, month, day := moment.UTC().Date()
	return Day{moment.UTC().Format(time.DateOnly), uint64(year*10000 + int(month)*100 + day)}
}

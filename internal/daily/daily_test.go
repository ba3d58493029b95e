package daily_test

import (
	"testing"
	"time"

	"threeroads/internal/daily"
)

func TestTheDayTurnsAtMidnightUTCInEveryTimeZone(t *testing.T) {
	midnight := time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)
	for _, hours := range []int{-11, 0, 13} {
		local := midnight.In(time.FixedZone("", hours*3600))
		before, after := daily.At(local.Add(-time.Second)), daily.At(local)
		if before != (daily.Day{Date: "2027-01-31", Seed: 20270131}) || after != (daily.Day{Date: "2027-02-01", Seed: 20270201}) {
			t.Errorf("at UTC%+d, %v turns to %v", hours, before, after)
		}
	}
}

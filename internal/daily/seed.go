package daily

import (
	"strconv"
	"time"
)

// Of returns the day that a seed belongs to, or the zero Day.
func Of(seed uint64) Day {
	date, err := time.Parse("20060102", strconv.FormatUint(seed, 10))
	if err != nil || date.Year()/100 != 20 { // so that few random seeds pass for dates
		return Day{}
	}
	return At(date)
}

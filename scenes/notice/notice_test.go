package notice

import (
	"io"
	"slices"
	"testing"
)

func TestNoticesAreShownInTurnAndNoneWaitsTwice(t *testing.T) {
	q := NewQueue(io.Discard)
	for _, id := range []string{"first", "second", "first"} {
		q.Add(id)
	}
	for _, want := range [][]Notice{{{ID: "second"}}, nil} {
		for range shownTicks + 1 {
			q.Tick()
		}
		if !slices.Equal(q.Waiting(), want) {
			t.Errorf("%v are waiting, want %v", q.Waiting(), want)
		}
	}
}

package records

import (
	"slices"
	"strings"
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/resources"
)

func TestMarkedDailyAndOlderBoardsAreListedApartAndSayWhy(t *testing.T) {
	words, err := lang.Load(resources.Text)
	if err != nil {
		t.Fatal(err)
	}
	now := board.Key{World: level.Runner, Level: "endless", Hash: "aaaaaa", Rules: sim.RulesVersion, Players: 1}
	day, marked, old, gone := now, now, now, now
	day.Day = "2027-01-31"
	marked.Marks, marked.Players = board.Solver|board.ChangedStats, 2
	old.Rules, old.Hash = 0, "bbbbbb"
	gone.Level = "cliffs"
	var got []string
	shipped := []Subject{{Level: &level.Level{Name: "hint.run"}, Keys: []board.Key{now}}}
	for _, subject := range withStored(shipped, []board.Key{day, now, marked, old, gone}) {
		for _, key := range subject.Keys {
			got = append(got, subject.title(words)+": "+subject.describe(key, words))
		}
	}
	if want := []string{
		"Hedge Run - Run: All time",
		"Hedge Run - Run: All time, two players, changed stats, solver",
		"Hedge Run - Run: All time, rules 0, old map bbbb",
		"Hedge Run - Run: Daily 2027-01-31",
		"Hedge Run - cliffs: All time, old map aaaa",
	}; !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if marked.Marks = ^board.Marks(0); shipped[0].describe(marked, words) == "" || len(words.Unknown()) > 0 {
		t.Errorf("no message for %q", words.Unknown())
	}
}

package board_test

import (
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store/storetest"
)

func TestWhateverSetsARunApartGivesItAnotherBoard(t *testing.T) {
	track := storetest.Track(t)
	plain := storetest.Play(t, track, 10)
	reseeded := *plain
	if reseeded.Seed = 4_000_000_000; board.Of(plain) != board.For(track) || board.Of(&reseeded) != board.Of(plain) {
		t.Errorf("%v, %v and %v differ", board.Of(plain), board.For(track), board.Of(&reseeded))
	}
	seen := map[string]string{board.Of(plain).String(): "plain"}
	for name, change := range map[string]func(*replay.Replay){
		"map":     func(r *replay.Replay) { r.Map += " " },
		"rules":   func(r *replay.Replay) { r.Rules++ },
		"players": func(r *replay.Replay) { r.Players++ },
		"day":     func(r *replay.Replay) { r.Seed = 20270102 },
		"morrow":  func(r *replay.Replay) { r.Seed = 20270103 },
		"stats":   func(r *replay.Replay) { r.Stats = r.Stats[:1] },
		"solver":  func(r *replay.Replay) { r.Solver = true },
		"rewound": func(r *replay.Replay) { r.Rewound = true },
		"slowed":  func(r *replay.Replay) { r.Slowed = true },
		"resumed": func(r *replay.Replay) { r.From = &sim.Checkpoint{} },
	} {
		changed := *plain
		change(&changed)
		key := board.Of(&changed)
		if other := seen[key.String()]; other != "" || key.Marks != 0 && key.Marks.String() != name {
			t.Errorf("%s is marked %q, on the board of %q", name, key.Marks, other)
		}
		seen[key.String()] = name
	}
}

func TestOnlyAWholeRunOfAShippedLevelIsRanked(t *testing.T) {
	var err error
	shipped := storetest.Track(t)
	edited, resumed := shipped, shipped
	edited.Level, err = level.Parse("endless.tmx", []byte(string(shipped.Level.Source)+"\n"))
	storetest.Must(t, err)
	resumed.From = &sim.Checkpoint{Score: 5000}
	boastful := storetest.Play(t, shipped, 60)
	boastful.Result.Score++
	for r, want := range map[*replay.Replay]board.Standing{
		storetest.Play(t, shipped, 60): board.Ranked,
		storetest.Play(t, edited, 60):  board.Unranked,
		storetest.Play(t, resumed, 60): board.Unranked,
		boastful:                       board.Refused,
	} {
		if got, why := board.Judge(board.EntryOf(r), r); got != want || (why != nil) != (want == board.Refused) {
			t.Errorf("got %s (%v), want %s", got, why, want)
		}
	}
}

func TestAnAbsurdCheckpointIsRefused(t *testing.T) {
	setup := storetest.Track(t)
	for _, from := range []sim.Checkpoint{{Passed: 1 << 30}, {X: -1}, {Y: 1 << 50}, {Hearts: 1 << 30}, {Score: 1 << 62}} {
		setup.From = &from
		if _, err := sim.New(setup); err == nil {
			t.Errorf("%+v was accepted", from)
		}
	}
}

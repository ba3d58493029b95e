package db_test

import (
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/google/uuid"

	"threeroads/internal/board"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
	"threeroads/internal/tuning"
)

func TestTheSameSuitePassesOnSQLiteAndPostgreSQL(t *testing.T) {
	postgres := storetest.StartPostgres(t)
	for name, test := range map[string]func(*testing.T, machine){
		"a run added twice is stored once, with its replay": testRunsAreStoredOnce,
		"a board is sorted and paged":                       testPages,
		"marked runs are ranked apart":                      testMarks,
		"a score that its replay does not give is refused":  testForgery,
		"the boards of older rules stay readable":           testOlderBoards,
		"a failed change leaves nothing":                    testRollback,
		"text stays text":                                   testText,
		"a save is retired only as it was read":             testRetire,
		"a newer schema is not written":                     testNewer,
	} {
		t.Run("SQLite/"+name, func(t *testing.T) { test(t, newLocal(t)) })
		t.Run("PostgreSQL/"+name, func(t *testing.T) { test(t, newRemote(t, postgres)) })
	}
}

func testRunsAreStoredOnce(t *testing.T, m machine) {
	track := storetest.Track(t)
	track.Seed = 1<<64 - 1
	short, long := storetest.Play(t, track, 60), storetest.Play(t, track, 120)
	disguised := *short
	disguised.Slowed = true
	if !m.add(uuid.New(), short) || m.add(uuid.New(), short) || m.add(uuid.New(), &disguised) || !m.add(uuid.New(), long) {
		t.Error("a run was stored twice, or not at all")
	}
	runs := get(m.Runs(t.Context()))(t)
	if len(runs) != 2 || runs[1].Entry != board.EntryOf(short) {
		t.Fatalf("stored %+v", runs)
	}
	if stored := get(m.Replay(t.Context(), runs[1].ID))(t); !slices.Equal(get(stored.Encode())(t), get(short.Encode())(t)) {
		t.Error("the replay has changed")
	}
	// A second row would break this index.
	m.sql(`CREATE UNIQUE INDEX one_level ON levels (length(hash))`)
}

func testPages(t *testing.T, m machine) {
	track, profile := storetest.Track(t), uuid.New()
	for _, ticks := range []int{90, 150, 30, 120, 60} {
		m.add(profile, storetest.Play(t, track, ticks))
	}
	key := board.For(track)
	if page := get(m.Page(t.Context(), key, db.ByScore, 0, 10))(t); len(page) != 0 {
		t.Errorf("%d runs are ranked before they have been verified", len(page))
	}
	top := m.scores(key)[0]
	page := get(m.Page(t.Context(), key, db.ByScore, 2, 2))(t)
	if len(page) != 2 || page[0].Ticks != 90 || page[1].Ticks != 60 {
		t.Errorf("the second page is %+v", page)
	}
	m.sql(`UPDATE runs SET outcome = 'won' WHERE ticks IN (60, 120)`)
	if wins := get(m.Page(t.Context(), key, db.ByTime, 0, 10))(t); len(wins) != 2 || wins[0].Ticks != 60 {
		t.Errorf("by time: %+v", wins)
	}
	checkPlaces(t, m, key)
	best := get(m.Bests(t.Context()))(t)[db.Named{Profile: profile, Name: key.String()}]
	if own := get(m.OwnBest(t.Context(), profile, key, db.ByScore))(t); top == 0 || own.Score != top || best.Score != top {
		t.Errorf("the top is %d, but the best is %+v and %+v", top, own, best)
	}
	m.sql(`UPDATE runs SET score = 5, ticks = ticks / 100, played = ticks / 80`)
	checkPlaces(t, m, key)
}

// checkPlaces expects each run to be told the line that it is listed on.
func checkPlaces(t *testing.T, m machine, key board.Key) {
	t.Helper()
	for _, order := range []db.Order{db.ByScore, db.ByTime} {
		runs := get(m.Page(t.Context(), key, order, 0, 10))(t)
		for i, run := range runs {
			place, of := get(m.Place(t.Context(), run, order))(t), get(m.Places(t.Context(), key, run.ID, order))(t)
			if place != i+1 || of != len(runs) {
				t.Errorf("line %d of %d is placed %d of %d", i+1, len(runs), place, of)
			}
		}
	}
}

func testMarks(t *testing.T, m machine) {
	plain := storetest.Track(t)
	tuned, daily := plain, plain
	sheet := get(tuning.Load([]tuning.Change{{ID: "runner/dino", Field: "speed", Value: "300"}}))(t)
	tuned.Stats, daily.Seed = get(sheet.Tables())(t)[plain.Level.World], 20270102
	solved := storetest.Play(t, plain, 61)
	solved.Solver = true
	for _, r := range []*replay.Replay{storetest.Play(t, plain, 60), storetest.Play(t, tuned, 60), storetest.Play(t, daily, 60), solved} {
		if m.add(uuid.New(), r); len(m.scores(board.Of(r))) != 1 {
			t.Errorf("%+v has %v", board.Of(r), m.scores(board.Of(r)))
		}
	}
	if boards := get(m.Boards(t.Context()))(t); len(boards) != 4 {
		t.Errorf("boards: %+v", boards)
	}
}

func testForgery(t *testing.T, m machine) {
	track := storetest.Track(t)
	for i, forgery := range []string{
		`UPDATE runs SET score = score + 1000 WHERE ticks = 60`,
		`DELETE FROM replays WHERE run IN (SELECT id FROM runs WHERE ticks = 61)`,
		`UPDATE replays SET replay = substr(replay, 1, 40) WHERE run IN (SELECT id FROM runs WHERE ticks = 62)`,
	} {
		m.add(uuid.New(), storetest.Play(t, track, 60+i))
		m.scores(board.For(track))
		m.sql(forgery)
	}
	for _, run := range get(m.Runs(t.Context()))(t) {
		if verdict := get(m.Verify(t.Context(), run))(t); verdict.Standing != board.Refused || verdict.Why == nil {
			t.Errorf("the run of %d ticks: %+v", run.Ticks, verdict)
		}
	}
	bests := slices.Collect(maps.Values(get(m.Bests(t.Context()))(t)))
	if scores := m.scores(board.For(track)); len(scores) != 0 || !slices.Equal(bests, make([]db.Best, 3)) {
		t.Errorf("the board has %v, and the bests are %v", scores, bests)
	}
	if !m.add(uuid.New(), storetest.Play(t, track, 62)) || len(m.scores(board.For(track))) != 1 {
		t.Error("the true run cannot be added again")
	}
}

func testOlderBoards(t *testing.T, m machine) {
	old := storetest.Play(t, storetest.Track(t), 60)
	old.Rules = sim.RulesVersion - 1
	m.add(uuid.New(), old)
	m.sql(`UPDATE runs SET standing = 'ranked'`) // as the older game left it
	get(m.Verify(t.Context(), get(m.Runs(t.Context()))(t)[0]))(t)
	boards := get(m.Boards(t.Context()))(t)
	if len(boards) != 1 || boards[0].Rules != old.Rules || len(m.scores(boards[0])) != 1 || len(m.scores(board.For(storetest.Track(t)))) != 0 {
		t.Errorf("boards: %+v", boards)
	}
}

func testRollback(t *testing.T, m machine) {
	failure := errors.New("cut short")
	err := m.Write(t.Context(), func(tx *db.Tx) error { return errors.Join(tx.PutProfile(db.Profile{ID: uuid.New()}), failure) })
	if profiles := get(m.Profiles(t.Context()))(t); !errors.Is(err, failure) || len(profiles) != 0 {
		t.Errorf("got %v and %+v", err, profiles)
	}
}

func testText(t *testing.T, m machine) {
	for _, text := range []string{`'); DROP TABLE runs; --`, `007`, `1e3`, `$1 ? \ "Жñ"`} {
		profile := db.Profile{ID: uuid.New(), Name: text, Changed: 1}
		m.write(func(t *db.Tx) error {
			return errors.Join(t.PutProfile(profile), t.Choose(profile.ID), t.Advance(profile.ID, text, db.Tally{Note: text}))
		})
		note := get(m.Progress(t.Context()))(t)[db.Named{Profile: profile.ID, Name: text}].Note
		if got := get(m.Chosen(t.Context(), ""))(t); got != profile || note != text {
			t.Errorf("%q came back as %q and %q", text, got.Name, note)
		}
	}
}

func testRetire(t *testing.T, m machine) {
	r := storetest.Play(t, storetest.Track(t), 60)
	read := db.Save{ID: uuid.New(), Profile: uuid.New(), Slot: "a", Changed: 1 << 40, Place: db.Place{Checkpoint: sim.Checkpoint{Passed: 3}}}
	later := read
	later.Changed++
	m.write(func(t *db.Tx) error { return errors.Join(t.PutSave(later, r), t.PutSave(read, r), t.Retire(read)) })
	if saves := get(m.Saves(t.Context()))(t); !slices.Equal(saves, []db.Save{later}) || get(m.SavedReplay(t.Context(), later.ID))(t).Verify() != nil {
		t.Errorf("saves: %+v", saves)
	}
	if m.write(func(t *db.Tx) error { return t.Retire(later) }); len(get(m.Saves(t.Context()))(t)) != 0 {
		t.Error("it is still there")
	}
}

func testNewer(t *testing.T, m machine) {
	m.sql(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`)
	if err := m.Write(t.Context(), func(t *db.Tx) error { return t.Choose(uuid.New()) }); !errors.Is(err, db.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

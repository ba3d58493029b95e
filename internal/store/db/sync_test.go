package db_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"pgregory.net/rapid"

	"threeroads/internal/board"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
	"threeroads/internal/tuning"
)

// club is two machines and their server.
type club struct{ a, b, server machine }

// settle syncs until each has all that the other had.
func (c club) settle() {
	for _, m := range []machine{c.a, c.b, c.a} {
		m.t.Helper()
		storetest.Must(m.t, m.Sync(m.t.Context(), c.server.DB))
	}
}

func TestMachinesThatShareAServer(t *testing.T) {
	postgres := storetest.StartPostgres(t)
	for name, test := range map[string]func(*testing.T, club){
		"merge their runs, and trust none":       testRunsMerge,
		"keep both of two saves made apart":      testRivalSaves,
		"add up counters and keep the maxima":    testProgressMerges,
		"agree on the last change to a profile":  testProfilesMerge,
		"share entities, plain SQL included":     testEntitiesMerge,
		"lose nothing when the server is wiped":  testWipedServer,
		"refuse a map that was swapped under it": testSwappedMap,
	} {
		t.Run(name, func(t *testing.T) { test(t, club{newLocal(t), newLocal(t), newRemote(t, postgres)}) })
	}
}

func testRunsMerge(t *testing.T, c club) {
	track := storetest.Track(t)
	for m, lengths := range map[machine][]int{c.a: {30, 60, 120}, c.b: {60, 90}} {
		for _, ticks := range lengths {
			m.add(uuid.New(), storetest.Play(t, track, ticks))
		}
	}
	storetest.Must(t, c.a.Sync(t.Context(), c.server.DB))
	c.server.sql(`UPDATE runs SET score = 999999, standing = 'ranked' WHERE ticks = 30`)
	c.settle()
	if a, b := c.a.scores(board.For(track)), c.b.scores(board.For(track)); len(a) != 4 || !slices.Equal(a[:3], b) {
		t.Errorf("one board is %v, and the other %v", a, b)
	}
}

func testRivalSaves(t *testing.T, c club) {
	track := storetest.Track(t)
	save := func(m machine, id uuid.UUID, ticks int, replaces db.Save) db.Save {
		s := db.Save{ID: id, Changed: db.Stamp(ticks), Place: db.Place{Ticks: ticks}}
		m.write(func(tx *db.Tx) error {
			return errors.Join(tx.PutSave(s, storetest.Play(t, track, ticks)), tx.Retire(replaces))
		})
		return s
	}
	expect := func(want ...db.Save) {
		t.Helper()
		c.settle()
		for _, m := range []machine{c.a, c.b} {
			if got := get(m.Saves(t.Context()))(t); !slices.Equal(got, want) {
				t.Fatalf("got %+v, want %+v", got, want)
			}
			for _, s := range want {
				if ticks := get(m.SavedReplay(t.Context(), s.ID))(t).Result.Ticks; ticks != s.Place.Ticks {
					t.Errorf("the save of tick %d holds %d", s.Place.Ticks, ticks)
				}
			}
		}
	}
	first := save(c.a, uuid.New(), 10, db.Save{})
	expect(first)
	takenUp := save(c.b, uuid.New(), 20, first)
	expect(takenUp)
	onA, onB := save(c.a, uuid.New(), 30, takenUp), save(c.b, takenUp.ID, 40, takenUp)
	expect(onB, onA)
}

func testProgressMerges(t *testing.T, c club) {
	storetest.Must(t, flag.Set("rapid.checks", "10"))
	rapid.Check(t, func(r *rapid.T) {
		key, want := db.Named{Profile: uuid.New(), Name: "purse"}, db.Tally{}
		for range rapid.IntRange(1, 6).Draw(r, "changes") {
			m := []machine{c.a, c.b}[rapid.IntRange(0, 1).Draw(r, "machine")]
			change := db.Tally{Added: rapid.IntRange(-50, 50).Draw(r, "added"), Most: rapid.IntRange(0, 50).Draw(r, "most")}
			want = db.Tally{Added: want.Added + change.Added, Most: max(want.Most, change.Most)}
			if m.write(func(t *db.Tx) error { return t.Advance(key.Profile, key.Name, change) }); rapid.Bool().Draw(r, "sync") {
				storetest.Must(t, m.Sync(t.Context(), c.server.DB))
			}
		}
		c.settle()
		if a, b := get(c.a.Progress(t.Context()))(t)[key], get(c.b.Progress(t.Context()))(t)[key]; a != want || b != want {
			r.Errorf("got %+v and %+v, want %+v", a, b, want)
		}
	})
}

func testProfilesMerge(t *testing.T, c club) {
	id := uuid.New()
	for i, change := range []db.Profile{{ID: id, Name: "Ana", Changed: 1}, {ID: id, Name: "Uxía", Changed: 2}, {ID: id, Name: "Uxía", Changed: 3, Deleted: true}} {
		[]machine{c.a, c.b}[i%2].write(func(t *db.Tx) error { return errors.Join(t.PutProfile(change), t.Choose(id)) })
		c.settle()
		if a, b := get(c.a.Profiles(t.Context()))(t), get(c.b.Profiles(t.Context()))(t); !slices.Equal(a, []db.Profile{change}) || !slices.Equal(a, b) {
			t.Errorf("got %+v and %+v, want %+v", a, b, change)
		}
	}
	if chosen := get(c.b.Chosen(t.Context(), "Player"))(t); chosen.ID == id || chosen.Name != "Player" {
		t.Errorf("%+v is playing", chosen)
	}
}

func testEntitiesMerge(t *testing.T, c club) {
	expect := func(want string) {
		t.Helper()
		c.settle()
		for _, m := range []machine{c.a, c.b, c.server} {
			var rows []string
			for _, change := range get(m.Entities(t.Context()))(t) {
				rows = append(rows, change.Field+"="+change.Value)
			}
			if got := strings.Join(rows, " "); got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	}
	c.a.write(func(t *db.Tx) error {
		return t.SetEntity(tuning.Change{ID: "dungeon/hero", Field: "speed", Value: "100"})
	})
	c.b.sql(`INSERT INTO entities VALUES ('dungeon/hero', 'health', 20)`)
	expect("health=20 speed=100")
	c.server.sql(`UPDATE entities SET value = 120 WHERE field = 'speed'`)
	expect("health=20 speed=120")
	c.a.sql(`DELETE FROM entities`)
	c.b.sql(`UPDATE entities SET value = 30 WHERE field = 'health'`)
	expect("health=30")
	c.server.sql(`DELETE FROM entities`)
	expect("")
}

func testWipedServer(t *testing.T, c club) {
	track := storetest.Track(t)
	c.a.add(uuid.New(), storetest.Play(t, track, 60))
	c.a.sql(`INSERT INTO entities VALUES ('dungeon/hero', 'health', 20)`)
	storetest.Must(t, c.a.Sync(t.Context(), c.server.DB))
	c.server.sql(`DROP SCHEMA public CASCADE; CREATE SCHEMA public`)
	for _, m := range []machine{c.a, c.b} {
		storetest.Must(t, m.SyncWith(t.Context(), storetest.Server(t, c.server.source)))
		if len(m.scores(board.For(track))) != 1 || len(get(m.Entities(t.Context()))(t)) != 1 {
			t.Error("a run or an entity was lost")
		}
	}
}

func testSwappedMap(t *testing.T, c club) {
	track := storetest.Track(t)
	c.a.add(uuid.New(), storetest.Play(t, track, 60))
	storetest.Must(t, c.a.Sync(t.Context(), c.server.DB))
	c.server.sql(`UPDATE levels SET source = 'another map'`)
	c.settle()
	if c.b.add(uuid.New(), storetest.Play(t, track, 90)); len(c.b.scores(board.For(track))) != 2 {
		t.Error("the server's map took the place of the real one")
	}
}

func TestNoMessageAboutAURLHoldsItsPassword(t *testing.T) {
	for _, url := range []string{
		"postgres://u:secret@host:port/db", "postgres://u:12/secret@host/db", "postgres://u:se cret%zz@host/db",
		"mysql://u:secret@host/db", "host=h password=secret", "postgres://u@host/db?password=secret&sslmode=what",
	} {
		if _, err := db.ParseServer(url); err == nil || strings.Contains(err.Error()+db.HidePasswords(url), "cret") {
			t.Errorf("%s: %v, and hidden as %s", url, err, db.HidePasswords(url))
		}
	}
}

package db_test

import (
	"path/filepath"
	"testing"

	"github.com/google/uuid"

	"threeroads/internal/board"
	"threeroads/internal/replay"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

// machine is a database under test, and a way to it for plain SQL.
type machine struct {
	*db.DB
	t              *testing.T
	driver, source string
}

func newLocal(t *testing.T) machine {
	path := filepath.Join(t.TempDir(), "a save?.db")
	d, err := db.OpenFile(t.Context(), path)
	storetest.Must(t, err)
	t.Cleanup(func() { storetest.Must(t, d.Close()) })
	return machine{d, t, "sqlite", "file:" + filepath.Dir(path) + "/a%20save%3F.db"}
}

func newRemote(t *testing.T, postgres *storetest.Postgres) machine {
	url := postgres.NewURL(t)
	d, err := storetest.Server(t, url).Connect(t.Context())
	storetest.Must(t, err)
	t.Cleanup(func() { storetest.Must(t, d.Close()) })
	return machine{d, t, "pgx", url}
}

// get returns what a query does, and ends the test at its error.
func get[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		storetest.Must(t, err)
		return value
	}
}

func (m machine) write(change func(*db.Tx) error) {
	m.t.Helper()
	storetest.Must(m.t, m.Write(m.t.Context(), change))
}

func (m machine) sql(statement string) {
	m.t.Helper()
	storetest.Must(m.t, storetest.Exec(m.driver, m.source, statement))
}

func (m machine) add(profile uuid.UUID, r *replay.Replay) (added bool) {
	m.t.Helper()
	m.write(func(t *db.Tx) (err error) {
		added, err = t.AddRun(db.Run{Entry: board.EntryOf(r), Profile: profile, Played: db.Now(), Standing: board.Unchecked}, r)
		return err
	})
	return added
}

// scores is a board's first page, once every run has been verified.
func (m machine) scores(key board.Key) (scores []int) {
	m.t.Helper()
	storetest.Must(m.t, m.VerifyNew(m.t.Context(), func(int) {}))
	for _, run := range get(m.Page(m.t.Context(), key, db.ByScore, 0, 100))(m.t) {
		scores = append(scores, run.Score)
	}
	return scores
}

package db_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/google/uuid"

	"threeroads/internal/baseline"
	"threeroads/internal/board"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

// BenchmarkFirstPage should take at most twice as long over 100,000 runs as over 1,000.
func BenchmarkFirstPage(b *testing.B) {
	postgres := storetest.StartPostgres(b)
	for _, runs := range []int{1000, 100_000} {
		path, url := filepath.Join(b.TempDir(), "bench.db"), postgres.NewURL(b)
		local, err := db.OpenFile(b.Context(), path)
		storetest.Must(b, err)
		remote, err := storetest.Server(b, url).Connect(b.Context())
		storetest.Must(b, err)
		benchmarkPage(b, local, "sqlite", path, runs)
		benchmarkPage(b, remote, "pgx", url, runs)
	}
}

func benchmarkPage(b *testing.B, d *db.DB, driver, source string, runs int) {
	const pageSize = 10
	defer d.Close()
	run := crowdBoard(b, d, driver, source, runs)
	b.Run(fmt.Sprintf("%s/%d", driver, runs), func(b *testing.B) {
		for b.Loop() {
			if page, err := d.Page(b.Context(), run.Key, db.ByScore, 0, pageSize); len(page) != pageSize {
				b.Fatalf("%d runs: %v", len(page), err)
			}
		}
	})
}

// crowdBoard stores many runs, and returns one that is last on their board.
func crowdBoard(b *testing.B, d *db.DB, driver, source string, runs int) db.Run {
	r := storetest.Play(b, storetest.Track(b), 60)
	run := db.Run{Entry: board.EntryOf(r), Profile: uuid.New(), Standing: board.Ranked}
	storetest.Must(b, d.Write(b.Context(), func(t *db.Tx) error {
		_, err := t.AddRun(run, r)
		return err
	}))
	// All on one board, in no order of score.
	storetest.Must(b, storetest.Exec(driver, source, fmt.Sprintf(`
		WITH RECURSIVE counted(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < %d)
		INSERT INTO runs SELECT '00000000-0000-0000-0000-' || (100000000000 + n), board, profile, seed, n * 7919 %% 50021, ticks, coins, outcome, n, standing
		FROM counted, runs`, runs-1)))
	run.Score = -1
	return run
}

// BenchmarkWaitsOnACrowdedBoard has 100,000 runs on one board, and the same on the server. Only the rank is awaited by the window.
func BenchmarkWaitsOnACrowdedBoard(b *testing.B) {
	const runs = 100_000
	watch, path, url := baseline.NewStopwatch(b), filepath.Join(b.TempDir(), "bench.db"), storetest.StartPostgres(b).NewURL(b)
	local, err := db.OpenFile(b.Context(), path)
	storetest.Must(b, err)
	defer local.Close()
	remote, err := storetest.Server(b, url).Connect(b.Context())
	storetest.Must(b, err)
	defer remote.Close()
	last := crowdBoard(b, local, "sqlite", path, runs)
	crowdBoard(b, remote, "pgx", url, runs)
	watch.Time("rank-of-the-last", func() {
		_, placeErr := local.Place(b.Context(), last, db.ByScore)
		_, err := local.Places(b.Context(), last.Key, last.ID, db.ByScore)
		storetest.Must(b, errors.Join(placeErr, err))
	})
	watch.Time("sync-with-nothing-new", func() { storetest.Must(b, local.Sync(b.Context(), remote)) })
}

package faults

import (
	"net"
	"strings"
	"sync"
	"testing"

	"threeroads/internal/board"
	"threeroads/internal/store"
	"threeroads/internal/store/db"
	"threeroads/internal/store/storetest"
)

func join(t *testing.T, dir, url string) *store.Store {
	return store.Open(dir, store.Options{FirstName: "Player", Server: storetest.Server(t, url)})
}

// onServer is the runs that a machine new to the club ranks.
func onServer(t *testing.T, url string, key board.Key) int {
	t.Helper()
	d, err := db.OpenMemory()
	must(t, err)
	defer d.Close()
	must(t, d.SyncWith(t.Context(), storetest.Server(t, url)))
	must(t, d.VerifyNew(t.Context(), func(int) {}))
	runs, err := d.Page(t.Context(), key, db.ByScore, 0, 1000)
	must(t, err)
	return len(runs)
}

func expectToldOnce(t *testing.T, s *store.Store, kind store.FaultKind) {
	t.Helper()
	s.Sync(t.Context())
	s.Sync(t.Context())
	if said := expectFaults(t, s, kind)[0].String(); strings.Contains(said, storetest.Password) {
		t.Errorf("the password is in %q", said)
	}
}

func TestAServer(t *testing.T) {
	postgres, track := storetest.StartPostgres(t), storetest.Track(t)

	t.Run("takes 20 writers at once, from its first launch", func(t *testing.T) {
		const writers, each = 20, 2
		url, first := postgres.NewURL(t), open(t.TempDir())
		must(t, first.AddProfile("Everyone"))
		shared := first.Profile()
		must(t, first.Close())
		var all sync.WaitGroup
		for writer := range writers {
			all.Go(func() {
				s := join(t, t.TempDir(), url)
				s.Choose(shared)
				for i := range each {
					s.Add("coins", 1)
					s.AddRun(storetest.Play(t, track, 30+writer*each+i))
					s.Sync(t.Context())
				}
				if faults, err := s.TakeFaults(), s.Close(); err != nil || faults != nil {
					t.Errorf("writer %d: %v, %v", writer, err, faults)
				}
			})
		}
		all.Wait()
		s := join(t, t.TempDir(), url)
		s.Choose(shared)
		s.Sync(t.Context())
		if s.Flush(); s.Count("coins") != writers*each || onServer(t, url, board.For(track)) != writers*each {
			t.Errorf("%d coins and %d runs", s.Count("coins"), onServer(t, url, board.For(track)))
		}
		must(t, s.Close())
	})

	t.Run("that is lost mid-run, or is down at launch, is sent the results later", func(t *testing.T) {
		url, dir := postgres.NewURL(t), t.TempDir()
		s := join(t, dir, url)
		s.Sync(t.Context())
		postgres.Stop()
		s.AddRun(storetest.Play(t, track, 60))
		expectToldOnce(t, s, store.Offline)
		must(t, s.Close())
		s = join(t, dir, url)
		s.AddRun(storetest.Play(t, track, 90))
		expectToldOnce(t, s, store.Offline)
		postgres.Start()
		if must(t, s.Close()); onServer(t, url, board.For(track)) != 2 {
			t.Error("a run was not sent")
		}
	})

	t.Run("that refuses the password does not have it repeated", func(t *testing.T) {
		s := join(t, t.TempDir(), strings.Replace(postgres.NewURL(t), storetest.Password, storetest.Password+"x", 1))
		expectToldOnce(t, s, store.Offline)
		must(t, s.Close())
	})

	t.Run("of a newer version is sent nothing", func(t *testing.T) {
		url := postgres.NewURL(t)
		onServer(t, url, board.For(track))
		must(t, storetest.Exec("pgx", url, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, TRUE)`))
		s := join(t, t.TempDir(), url)
		s.AddRun(storetest.Play(t, track, 60))
		expectToldOnce(t, s, store.Newer)
		must(t, s.Close())
		must(t, storetest.Exec("pgx", url, `DELETE FROM goose_db_version WHERE version_id = 9999`))
		if onServer(t, url, board.For(track)) != 0 {
			t.Error("it was written to")
		}
	})
}

func TestAServerThatNeverAnswersHoldsUpNoSaveAndNotTheExit(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer silent.Close()
	dir, r := played(t)
	s := join(t, dir, "postgres://club@"+silent.Addr().String()+"/club?sslmode=disable&connect_timeout=3600")
	save(s, 2, r)
	s.Flush()
	expectSaveOnDisk(t, dir, 2)
	must(t, s.Close())
}

package store

import (
	"context"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/replay"
	"threeroads/internal/store/db"
)

type (
	// Best is the most that a profile has achieved on a board.
	Best = db.Best
	// Run is a line of a board.
	Run = db.Run
	// Order is how a board is sorted.
	Order = db.Order
)

// The orders.
const (
	ByScore = db.ByScore
	ByTime  = db.ByTime
)

// Best is the playing profile's best on a board, or zero.
func (s *Store) Best(key board.Key) Best {
	s.lock()
	defer s.mu.Unlock()
	return s.state.bests[s.named(key.String())]
}

// AddRun stores a run of the playing profile's. It is ranked once it has been played again in the background.
func (s *Store) AddRun(r *replay.Replay) {
	achieved := Best{Score: r.Result.Score}
	if r.Result.Outcome == components.Won.String() {
		achieved.WinTicks = r.Result.Ticks
	}
	s.lock()
	defer s.mu.Unlock()
	key, played := s.named(board.Of(r).String()), db.Now()
	s.state.bests[key] = s.state.bests[key].Merge(achieved)
	s.enqueue(func(t *db.Tx) error {
		_, err := t.AddRun(Run{Entry: board.EntryOf(r), Profile: key.Profile, Played: played, Standing: board.Unchecked}, r)
		return err
	})
}

// The calls below wait for the database: make them as a screen opens, and not in every frame.

// Boards lists every board that has a ranked run, those of older rules and maps included.
func (s *Store) Boards() ([]board.Key, error) { return s.open().Boards(context.Background()) }

// Page returns up to count of a board's ranked runs, after skipping some.
func (s *Store) Page(key board.Key, order Order, skip, count int) ([]Run, error) {
	return s.open().Page(context.Background(), key, order, skip, count)
}

// OwnBest returns the playing profile's best run on a board, ranked or not, or nil.
func (s *Store) OwnBest(key board.Key, order Order) (*Run, error) {
	return s.open().OwnBest(context.Background(), s.Profile().ID, key, order)
}

// Replay returns a run's replay.
func (s *Store) Replay(run Run) (*replay.Replay, error) {
	return s.open().Replay(context.Background(), run.ID)
}

func (s *Store) open() *db.DB {
	<-s.loaded
	return s.database.Load()
}

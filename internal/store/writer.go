package store

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/internal/store/db"
	"threeroads/internal/tuning"
)

const (
	// writeEvery is how long progress waits to be written with something else, and a failed write to be tried again.
	writeEvery = 5 * time.Second
	// backupAge is how old the last backup may be at launch. Another is made on quitting.
	backupAge = 24 * time.Hour
)

// change is a write that is waiting its turn. It may be run again if its transaction fails.
type change func(*db.Tx) error

// writing is what the writer's goroutine remembers. Others touch only its atomic fields.
type writing struct {
	stale   atomic.Bool          // the database has changed since the state was read
	answer  atomic.Pointer[bool] // whether to restore the backup on offer
	onDisk  bool
	wrote   bool
	failure error // of the last attempt to write

	entities []tuning.Change
	tables   map[level.World]*stats.Table
}

// enqueue needs the lock. The caller makes the same change to the state.
func (s *Store) enqueue(c change) {
	s.enqueueTallies()
	s.queue = append(s.queue, c)
	s.writer.wake()
}

// write is the writer's job. All that is queued goes in one transaction, and stays queued if that fails.
func (s *Store) write(ctx context.Context) {
	if s.database.Load() == nil {
		s.launch(ctx)
	}
	err := s.writeOnce(ctx)
	if db.IsDamage(err) || errors.Is(err, db.ErrNewer) {
		s.recover(ctx, err)
		err = s.writeOnce(ctx)
	}
	if err != nil && s.writing.failure == nil {
		s.report(&Fault{Unsaved, s.path(), err})
	}
	s.writing.failure = err
}

func (s *Store) writeOnce(ctx context.Context) error {
	if err := s.answerOffer(ctx); err != nil {
		return err
	}
	s.mu.Lock()
	s.enqueueTallies()
	batch, profile := s.queue, s.state.chosen
	s.mu.Unlock()
	if len(batch) > 0 {
		if err := s.commit(ctx, profile, batch); err != nil {
			return err
		}
	}
	if !s.writing.stale.Swap(false) {
		return nil
	}
	next, err := s.read(ctx)
	if err != nil {
		s.writing.stale.Store(true)
		return err
	}
	s.publish(next)
	return nil
}

func (s *Store) commit(ctx context.Context, profile Profile, batch []change) error {
	err := s.database.Load().Write(ctx, func(t *db.Tx) error {
		for _, c := range batch {
			if err := c(t); err != nil {
				return err
			}
		}
		// The machine's own profile is stored only once it has been played, so that a club is not sent empty ones.
		return t.PutProfile(profile)
	})
	if err != nil {
		return err
	}
	s.mu.Lock()
	s.queue = s.queue[len(batch):]
	s.mu.Unlock()
	s.writing.wrote = true
	s.writing.stale.Store(true)
	s.verifier.wake()
	s.courier.wake()
	return nil
}

// refresh has the state read again. Any goroutine may call it.
func (s *Store) refresh() {
	s.writing.stale.Store(true)
	s.writer.wake()
}

// finish runs once the writer has stopped.
func (s *Store) finish() error {
	w := &s.writing
	if w.failure == nil && w.wrote {
		s.backUp(context.Background(), 0)
	}
	if err := errors.Join(w.failure, s.database.Load().Close()); err != nil {
		return fmt.Errorf("%s could not be saved: %w", s.path(), err)
	}
	return nil
}

func (s *Store) backUp(ctx context.Context, age time.Duration) {
	if !s.writing.onDisk {
		return
	}
	if err := s.folder.BackUp(ctx, s.database.Load(), age); err != nil {
		s.report(&Fault{Unsaved, "backups", err})
	}
}

func (s *Store) path() string {
	if s.folder == nil {
		return "memory"
	}
	return s.folder.Path()
}

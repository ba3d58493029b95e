package store

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"threeroads/internal/store/db"
)

// launch opens the database. The title screen waits only for the first state:
// the search for damage, which takes as long as the file is large, holds up nothing but writes.
func (s *Store) launch(ctx context.Context) {
	if s.folder == nil {
		s.useMemory(ctx)
	} else if err := s.useDisk(ctx); err != nil {
		s.recover(ctx, err)
	}
	s.mu.Lock()
	played := len(s.state.profiles) > 0
	s.mu.Unlock()
	close(s.loaded)
	if !s.writing.onDisk {
		return
	}
	if err := s.database.Load().Check(ctx); db.IsDamage(err) {
		s.recover(ctx, err)
	} else if played {
		s.backUp(ctx, backupAge)
	}
	s.verifier.wake()
	s.courier.wake()
}

func (s *Store) useDisk(ctx context.Context) error {
	d, err := s.folder.Open(ctx)
	if err != nil {
		return err
	}
	s.writing.onDisk = true
	return s.use(ctx, d)
}

func (s *Store) useMemory(ctx context.Context) {
	d, err := db.OpenMemory()
	if err == nil {
		err = s.use(ctx, d)
	}
	if err != nil {
		panic(fmt.Sprintf("store: the schema fails on an empty database: %v", err))
	}
	s.writing.onDisk = false
}

func (s *Store) use(ctx context.Context, d *db.DB) error {
	s.database.Store(d)
	next, err := s.read(ctx)
	if err == nil {
		s.publish(next)
	}
	return err
}

// recover replaces a database that cannot be used: a damaged one with a new file, and any other with memory.
func (s *Store) recover(ctx context.Context, cause error) {
	if d := s.database.Load(); d != nil {
		_ = d.Close() // it has already failed
	}
	s.keepPlayer()
	if db.IsDamage(cause) {
		aside, err := s.folder.SetAside(ctx)
		if err == nil {
			s.report(&Fault{Damaged, aside, cause})
			err = s.useDisk(ctx)
		}
		if cause = err; cause == nil {
			return
		}
	}
	kind := Unreadable
	if errors.Is(cause, db.ErrNewer) {
		kind = Newer
	}
	s.report(&Fault{kind, s.path(), cause})
	s.useMemory(ctx)
}

// keepPlayer carries whoever is playing over to the next database, where their queued changes will go.
func (s *Store) keepPlayer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if playing := s.state.chosen.ID; playing != uuid.Nil {
		s.enqueue(func(t *db.Tx) error { return t.Choose(playing) })
	}
}

// Offer returns when the backup on offer after damage was made, or the zero time if there is none.
func (s *Store) Offer() time.Time {
	s.lock()
	defer s.mu.Unlock()
	return s.state.offer
}

// AnswerOffer merges that backup in, or declines it. It waits until it is done.
func (s *Store) AnswerOffer(restore bool) {
	s.writer.await(context.Background())
	s.writing.answer.Store(&restore)
	s.writer.await(context.Background())
}

func (s *Store) answerOffer(ctx context.Context) error {
	restore := s.writing.answer.Swap(nil)
	if restore == nil {
		return nil
	}
	s.writing.stale.Store(true)
	if !*restore {
		return s.folder.Decline()
	}
	s.writing.wrote = true
	return s.folder.Restore(ctx, s.database.Load())
}

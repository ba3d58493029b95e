package store

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"threeroads/internal/replay"
	"threeroads/internal/store/db"
)

// Place is where a save was made.
type Place = db.Place

// Save is a run that can be continued. The zero Save is none.
type Save struct {
	db.Save
	unwritten *replay.Replay
}

// Saves lists the playing profile's, newest first. Two in one slot were made apart, and neither has replaced the other.
func (s *Store) Saves() []Save {
	s.lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.state.saves), func(save Save) bool { return save.Profile != s.state.chosen.ID })
}

// HasSave reports whether Saves would list any, and allocates nothing.
func (s *Store) HasSave() bool {
	s.lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.state.saves, func(save Save) bool { return save.Profile == s.state.chosen.ID })
}

// Autosave saves a run in place of an earlier save, which may be zero. Pass what it returns to the next call.
func (s *Store) Autosave(replaces Save, slot string, place Place, r *replay.Replay) Save {
	s.lock()
	defer s.mu.Unlock()
	next := Save{db.Save{ID: replaces.ID, Profile: s.state.chosen.ID, Slot: slot, Changed: replaces.Changed.Next(), Place: place}, r}
	if !s.own[next.ID] {
		next.ID = uuid.New()
		s.own[next.ID] = true
	}
	s.forget(replaces)
	s.state.saves = slices.Insert(s.state.saves, 0, next)
	s.enqueue(func(t *db.Tx) error {
		if err := t.PutSave(next.Save, r); err != nil {
			return err
		}
		return t.Retire(replaces.Save)
	})
	return next
}

// Discard drops a save.
func (s *Store) Discard(save Save) {
	s.lock()
	defer s.mu.Unlock()
	s.forget(save)
	s.enqueue(func(t *db.Tx) error { return t.Retire(save.Save) })
}

func (s *Store) forget(save Save) {
	s.state.saves = slices.DeleteFunc(s.state.saves, func(other Save) bool { return other.ID == save.ID })
}

// SavedRun returns the run that a save holds. It waits for the database.
func (s *Store) SavedRun(save Save) (*replay.Replay, error) {
	if save.unwritten != nil {
		return save.unwritten, nil
	}
	return s.open().SavedReplay(context.Background(), save.ID)
}

package store

import (
	"context"
	"errors"

	"threeroads/internal/board"
	"threeroads/internal/store/db"
)

// Place returns the line that a stored run has on its board, from 1. It waits for the database.
func (s *Store) Place(run Run, order Order) (int, error) {
	return s.open().Place(context.Background(), run, order)
}

// Rank returns the place of a run that has just been played, and how many there are. It waits for the database.
func (s *Store) Rank(played board.Entry, order Order) (place, of int, err error) {
	place, placeErr := s.Place(Run{Entry: played, Played: db.Now()}, order)
	of, err = s.open().Places(context.Background(), played.Key, played.ID, order)
	return place, of, errors.Join(placeErr, err)
}

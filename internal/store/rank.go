package store

import (
	"context"

	"threeroads/internal/board"
)

// Rank returns a run's place on its board, and how many places there are. It waits for the database.
func (s *Store) Rank(run board.Entry, order Order) (place, of int, err error) {
	return s.open().Rank(context.Background(), run, order)
}

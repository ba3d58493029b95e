package db

import (
	"context"

	"threeroads/internal/board"
)

// Rank returns the place that a run has on its board, or will have once it is verified, and how many places there are.
// Runs that tie share a place.
func (d *DB) Rank(ctx context.Context, run board.Entry, order Order) (place, of int, err error) {
	ahead, among := `score > $3 OR score = $3 AND ticks < $4`, ``
	if order == ByTime {
		ahead, among = `ticks < $4 OR ticks = $4 AND score > $3`, ` AND outcome = 'won'`
	}
	counts, err := one(ctx, d.pool, func(c *[2]int) []any { return []any{&c[0], &c[1]} },
		`SELECT count(CASE WHEN `+ahead+` THEN 1 END), count(*) FROM runs WHERE standing = 'ranked' AND board = $1 AND id <> $2`+among,
		run.Key.String(), run.ID, run.Score, run.Ticks)
	return counts[0] + 1, counts[1] + 1, err
}

package db

import (
	"context"

	"github.com/google/uuid"

	"threeroads/internal/board"
)

// Order is how a board is sorted.
type Order uint8

// The orders. A tie goes to whoever was first.
const (
	ByScore Order = iota // and then by time
	ByTime               // wins alone
)

// clause matches an index, so a page costs the same however long the board is.
func (o Order) clause() string {
	if o == ByTime {
		return `AND r.outcome = 'won' ORDER BY r.ticks, r.score DESC, r.played, r.id`
	}
	return `ORDER BY ` + byScore
}

const byScore = `r.score DESC, r.ticks, r.played, r.id`

// Page returns up to count of a board's ranked runs, after skipping some.
func (d *DB) Page(ctx context.Context, key board.Key, order Order, skip, count int) ([]Run, error) {
	return all(ctx, d.pool, (*Run).columns,
		selectRuns+`WHERE r.standing = 'ranked' AND r.board = $1 `+order.clause()+` LIMIT $2 OFFSET $3`, key.String(), count, skip)
}

// OwnBest returns a profile's best run on a board, ranked or not, or nil.
func (d *DB) OwnBest(ctx context.Context, profile uuid.UUID, key board.Key, order Order) (*Run, error) {
	runs, err := all(ctx, d.pool, (*Run).columns,
		selectRuns+`WHERE r.profile = $1 AND r.board = $2 AND r.standing <> 'refused' `+order.clause()+` LIMIT 1`, profile, key.String())
	if err != nil || len(runs) == 0 {
		return nil, err
	}
	return &runs[0], nil
}

// Boards lists those that have a ranked run, of any rules and any map: the newest rules and days first.
func (d *DB) Boards(ctx context.Context) ([]board.Key, error) {
	return all(ctx, d.pool, keyColumns, `SELECT `+boardColumns+` FROM boards b
		WHERE EXISTS (SELECT 1 FROM runs r WHERE r.standing = 'ranked' AND r.board = b.id)
		ORDER BY b.world, b.level, b.rules DESC, b.day DESC, b.marks, b.id`)
}

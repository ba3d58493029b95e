package db

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"threeroads/internal/board"
)

// countRanked counts a board's runs, but for one, that meet a condition.
func countRanked(order Order, condition string) string {
	if order == ByTime {
		condition += ` AND outcome = 'won'`
	}
	return `(SELECT count(*) FROM runs WHERE standing = 'ranked' AND board = $1 AND id <> $2 AND ` + condition + `)`
}

// Place returns the line that a run has on its board, from 1, or will have once it is verified.
// Each count is a range of an index, so it reads only the runs that are ahead.
func (d *DB) Place(ctx context.Context, run Run, order Order) (int, error) {
	better, level := `score > $3`, `score = $3 AND ticks < $4`
	if order == ByTime {
		better, level = `ticks < $4`, `ticks = $4 AND score > $3`
	}
	const earlier = `score = $3 AND ticks = $4 AND (played < $5 OR played = $5 AND id < $2)`
	query := fmt.Sprintf(`SELECT 1 + %s + %s + %s`, countRanked(order, better), countRanked(order, level), countRanked(order, earlier))
	return one(ctx, d.pool, only[int], query, run.Key.String(), run.ID, run.Score, run.Ticks, run.Played)
}

// Places returns how many lines a board has, with a run on it whether or not that is yet verified.
func (d *DB) Places(ctx context.Context, key board.Key, run uuid.UUID, order Order) (int, error) {
	return one(ctx, d.pool, only[int], `SELECT 1 + `+countRanked(order, `TRUE`), key.String(), run)
}

package db

import "context"

// Best is the most that a profile has achieved on a board. The two may come from different runs.
type Best struct {
	Score    int
	WinTicks int // the quickest win; 0 until there is one
}

// Merge returns the better of each.
func (b Best) Merge(other Best) Best {
	b.Score = max(b.Score, other.Score)
	if b.WinTicks == 0 || other.WinTicks != 0 && other.WinTicks < b.WinTicks {
		b.WinTicks = other.WinTicks
	}
	return b
}

// reckonBest works out again the best of a run's profile on its board.
func (t *Tx) reckonBest(r Run) error {
	return t.exec(`INSERT INTO bests
		SELECT CAST($1 AS TEXT), CAST($2 AS TEXT), coalesce(max(score), 0), coalesce(min(CASE WHEN outcome = 'won' THEN ticks END), 0)
		FROM runs WHERE profile = $1 AND board = $2 AND standing <> 'refused'
		ON CONFLICT (profile, board) DO UPDATE SET score = excluded.score, win_ticks = excluded.win_ticks`, r.Profile, r.Key.String())
}

// Bests returns every best, by profile and the text of a board's key.
func (d *DB) Bests(ctx context.Context) (map[Named]Best, error) {
	type row struct {
		Named
		Best
	}
	rows, err := all(ctx, d.pool, func(r *row) []any { return []any{&r.Profile, &r.Name, &r.Score, &r.WinTicks} },
		`SELECT profile, board, score, win_ticks FROM bests`)
	bests := map[Named]Best{}
	for _, r := range rows {
		bests[r.Named] = r.Best
	}
	return bests, err
}

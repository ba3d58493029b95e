package db

import (
	"context"
	"strconv"

	"github.com/google/uuid"

	"threeroads/internal/board"
	"threeroads/internal/replay"
)

// Run is a line of a board.
type Run struct {
	board.Entry
	Profile  uuid.UUID      `json:"profile_id"`
	Name     string         `json:"profile"` // read from the profile, and not stored with the run
	Played   Stamp          `json:"-"`
	Standing board.Standing `json:"standing"`
}

const (
	boardColumns = `b.world, b.level, b.level_hash, b.rules, b.difficulty, b.players, b.day, b.marks`
	selectRuns   = `SELECT r.id, r.seed, r.score, r.ticks, r.coins, r.outcome, r.profile, coalesce(p.name, ''), r.played, r.standing, ` +
		boardColumns + ` FROM runs r JOIN boards b ON b.id = r.board LEFT JOIN profiles p ON p.id = r.profile `
)

func keyColumns(k *board.Key) []any {
	return []any{&k.World, &k.Level, &k.Hash, &k.Rules, &k.Difficulty, &k.Players, &k.Day, &k.Marks}
}

func (r *Run) columns() []any {
	return append([]any{&r.ID, &r.Seed, &r.Score, &r.Ticks, &r.Coins, &r.Outcome, &r.Profile, &r.Name, &r.Played, &r.Standing}, keyColumns(&r.Key)...)
}

// AddRun stores a run with its replay, and reports whether it was new. It takes the place of a refused one with its ID.
func (t *Tx) AddRun(run Run, r *replay.Replay) (added bool, err error) {
	stored, err := t.pack(r)
	if err == nil {
		err = t.exec(`DELETE FROM runs WHERE id = $1 AND standing = 'refused'`, run.ID)
	}
	if err == nil {
		added, err = t.addRun(run, stored.replay)
	}
	if err == nil && added {
		err = t.reckonBest(run)
	}
	return added, err
}

func (t *Tx) addRun(r Run, packedReplay []byte) (added bool, err error) {
	err = t.exec(`INSERT INTO boards VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		r.Key.String(), string(r.World), r.Level, r.Hash, r.Rules, r.Difficulty, r.Players, r.Day, int64(r.Marks))
	if err != nil {
		return false, err
	}
	ids, err := all(t.ctx, t.tx, only[string], `INSERT INTO runs VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING RETURNING id`,
		r.ID, r.Key.String(), r.Profile, strconv.FormatUint(r.Seed, 10), r.Score, r.Ticks, r.Coins, r.Outcome, r.Played, string(r.Standing))
	if err != nil || len(ids) == 0 {
		return false, err
	}
	return true, t.exec(`INSERT INTO replays VALUES ($1, $2) ON CONFLICT (run) DO UPDATE SET replay = excluded.replay`, r.ID, packedReplay)
}

// Runs lists every run, board by board, with the best of each first.
func (d *DB) Runs(ctx context.Context) ([]Run, error) {
	return all(ctx, d.pool, (*Run).columns, selectRuns+`ORDER BY r.board, `+byScore)
}

// Replay returns a run's replay.
func (d *DB) Replay(ctx context.Context, run uuid.UUID) (*replay.Replay, error) {
	return d.unpack(ctx, `SELECT b.level_hash, p.replay FROM runs r JOIN boards b ON b.id = r.board JOIN replays p ON p.run = r.id WHERE r.id = $1`, run)
}

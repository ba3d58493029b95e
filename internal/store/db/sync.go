package db

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"threeroads/internal/board"
	"threeroads/internal/tuning"
)

// Sync brings this database and a server's into step. It can be cut off at any
// moment and run again. Runs that arrive are unchecked: see [DB.VerifyNew].
func (d *DB) Sync(ctx context.Context, server *DB) error {
	if err := (transfer{ctx: ctx, from: d, to: server, trusted: true}).run(); err != nil {
		return err
	}
	if err := (transfer{ctx: ctx, from: server, to: d}).run(); err != nil {
		return err
	}
	return d.syncEntities(ctx, server)
}

// SyncWith connects for one [DB.Sync], so that no connection is left to go stale.
func (d *DB) SyncWith(ctx context.Context, address *Server) error {
	server, err := address.Connect(ctx)
	if err != nil {
		return err
	}
	return errors.Join(d.Sync(ctx, server), server.Close())
}

// Restore merges a backup into this database, which loses nothing played since.
func (d *DB) Restore(ctx context.Context, backup *DB) error {
	if err := (transfer{ctx: ctx, from: backup, to: d, trusted: true}).run(); err != nil {
		return err
	}
	chosen, err := backup.Chosen(ctx, "")
	if err != nil {
		return err
	}
	changes, err := backup.Entities(ctx)
	if err != nil {
		return err
	}
	return d.Write(ctx, func(t *Tx) error {
		if err := t.Choose(chosen.ID); err != nil {
			return err
		}
		return each(changes, func(c tuning.Change) error {
			return t.exec(`INSERT INTO entities VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, c.ID, c.Field, c.Value)
		})
	})
}

// transfer gives one database what another has and it lacks. It never waits
// for one while holding a lock in the other, so a slow server delays no save.
type transfer struct {
	ctx      context.Context
	from, to *DB
	trusted  bool // runs keep their standing
}

func (x transfer) run() error {
	// Saves and runs are listed first and copied last, so that their profiles and levels are there before them.
	saves, err := lacking(x, query(x.ctx, (*saveRow).columns, selectSaves))
	if err != nil {
		return err
	}
	runs, err := lacking(x, query(x.ctx, only[uuid.UUID], `SELECT id FROM runs`))
	if err != nil {
		return err
	}
	levels, err := lacking(x, query(x.ctx, only[string], `SELECT hash FROM levels`))
	if err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error {
			return copyRows(x, func(d *DB) ([]Profile, error) { return d.Profiles(x.ctx) }, (*Tx).PutProfile)
		},
		func() error {
			return copyRows(x, query(x.ctx, (*share).columns, selectShares+`ORDER BY profile, name, machine`), (*Tx).putShare)
		},
		func() error { return each(levels, x.copyLevel) },
		func() error { return each(saves, x.copySave) },
		func() error { return each(slices.Collect(slices.Chunk(runs, runsAtOnce)), x.copyRuns) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (x transfer) copyLevel(hash string) error {
	source, err := x.from.level(x.ctx, hash)
	if err != nil {
		return err
	}
	return x.to.Write(x.ctx, func(t *Tx) error { return t.putLevel(source) })
}

func (x transfer) copySave(listed saveRow) error {
	type whole struct {
		saveRow
		packed
	}
	s, err := one(x.ctx, x.from.pool, func(w *whole) []any { return append(w.saveRow.columns(), w.packed.columns()...) },
		`SELECT id, profile, slot, changed, place, retired, level_hash, replay FROM saves WHERE id = $1`, listed.ID)
	if err != nil {
		return err
	}
	return x.to.Write(x.ctx, func(t *Tx) error {
		if err := t.putSave(s.Save, s.packed); err != nil {
			return err
		}
		return t.Retire(Save{ID: s.ID, Changed: s.retired})
	})
}

// runsAtOnce shares the cost of a commit without holding many replays in memory.
const runsAtOnce = 50

func (x transfer) copyRuns(ids []uuid.UUID) error {
	type whole struct {
		Run
		replay []byte
	}
	var runs []whole
	for _, id := range ids {
		found, err := all(x.ctx, x.from.pool, func(w *whole) []any { return append(w.columns(), &w.replay) },
			`SELECT listed.*, replays.replay FROM (`+selectRuns+`WHERE r.id = $1) listed JOIN replays ON replays.run = $1`, id)
		if err != nil {
			return err
		}
		runs = append(runs, found...)
	}
	return x.to.Write(x.ctx, func(t *Tx) error {
		return each(runs, func(w whole) error {
			if !x.trusted {
				w.Standing = board.Unchecked
			}
			if added, err := t.addRun(w.Run, w.replay); err != nil || !added || w.Standing == board.Unchecked {
				return err
			}
			return t.reckonBest(w.Run)
		})
	})
}

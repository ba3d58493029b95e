package db

import (
	"context"
	"database/sql"
	"errors"

	"github.com/google/uuid"
)

// Tally is a piece of named progress, or a change to one.
type Tally struct {
	Added int    // a counter
	Most  int    // a maximum, from zero
	Note  string // what went with the maximum
}

// Merge joins a later tally to this one.
func (t Tally) Merge(later Tally) Tally {
	t.Added += later.Added
	if later.Most > t.Most || later.Most == t.Most && later.Note != "" {
		t.Most, t.Note = later.Most, later.Note
	}
	return t
}

// share is one machine's part of a tally.
type share struct {
	Profile uuid.UUID
	Name    string
	Machine uuid.UUID
	Tally
	Changed Stamp
}

const selectShares = `SELECT profile, name, machine, added, most, note, changed FROM progress `

func (s *share) columns() []any {
	return []any{&s.Profile, &s.Name, &s.Machine, &s.Added, &s.Most, &s.Note, &s.Changed}
}

func (d *DB) shares(ctx context.Context) ([]share, error) {
	return all(ctx, d.pool, (*share).columns, selectShares+`ORDER BY changed, profile, name, machine`)
}

func (t *Tx) putShare(s share) error {
	return t.exec(`INSERT INTO progress VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (profile, name, machine) DO UPDATE
		SET added = excluded.added, most = excluded.most, note = excluded.note, changed = excluded.changed
		WHERE excluded.changed > progress.changed`, s.Profile, s.Name, s.Machine, s.Added, s.Most, s.Note, s.Changed)
}

// Advance merges a change into a profile's progress.
func (t *Tx) Advance(profile uuid.UUID, name string, change Tally) error {
	own, err := one(t.ctx, t.tx, (*share).columns, selectShares+`WHERE profile = $1 AND name = $2 AND machine = $3`, profile, name, t.machine)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	return t.putShare(share{profile, name, t.machine, own.Merge(change), own.Changed.Next()})
}

// Named picks out one thing of one profile.
type Named struct {
	Profile uuid.UUID
	Name    string
}

// Progress returns every tally, with all machines' shares merged.
func (d *DB) Progress(ctx context.Context) (map[Named]Tally, error) {
	shares, err := d.shares(ctx)
	tallies := map[Named]Tally{}
	for _, s := range shares {
		key := Named{s.Profile, s.Name}
		tallies[key] = tallies[key].Merge(s.Tally)
	}
	return tallies, err
}

package db

import (
	"context"

	"github.com/google/uuid"

	"threeroads/internal/tuning"
)

func changeColumns(c *tuning.Change) []any { return []any{&c.ID, &c.Field, &c.Value} }

// Entities lists the changes to the shipped stats. Anyone may have written them: package tuning checks them.
func (d *DB) Entities(ctx context.Context) ([]tuning.Change, error) {
	return all(ctx, d.pool, changeColumns, `SELECT id, field, value FROM entities ORDER BY id, field`)
}

// SetEntity stores a change, in place of any other to that field.
func (t *Tx) SetEntity(c tuning.Change) error {
	return t.exec(`INSERT INTO entities VALUES ($1, $2, $3) ON CONFLICT (id, field) DO UPDATE SET value = excluded.value`, c.ID, c.Field, c.Value)
}

// ResetEntity removes a change, unless its value has been replaced.
func (t *Tx) ResetEntity(c tuning.Change) error {
	return t.exec(`DELETE FROM entities WHERE id = $1 AND field = $2 AND value = $3`, c.ID, c.Field, c.Value)
}

// edit turns one list of changes into another.
func (t *Tx) edit(from, to []tuning.Change) error {
	if err := each(missing(from, to), t.ResetEntity); err != nil {
		return err
	}
	return each(missing(to, from), t.SetEntity)
}

// syncEntities compares values and not times, because plain SQL keeps no times.
// What has changed here since the last agreement is sent, and then the server's table is taken.
func (d *DB) syncEntities(ctx context.Context, server *DB) error {
	agreed, err := all(ctx, d.pool, changeColumns, `SELECT id, field, value FROM agreed_entities WHERE server = $1 ORDER BY id, field`, server.identity)
	if err != nil {
		return err
	}
	ours, err := d.Entities(ctx)
	if err != nil {
		return err
	}
	if err := server.Write(ctx, func(t *Tx) error { return t.edit(agreed, ours) }); err != nil {
		return err
	}
	theirs, err := server.Entities(ctx)
	if err != nil {
		return err
	}
	return d.Write(ctx, func(t *Tx) error {
		if err := t.edit(ours, theirs); err != nil {
			return err
		}
		return t.agree(server.identity, agreed, theirs)
	})
}

func (t *Tx) agree(server uuid.UUID, before, now []tuning.Change) error {
	err := each(missing(before, now), func(c tuning.Change) error {
		return t.exec(`DELETE FROM agreed_entities WHERE server = $1 AND id = $2 AND field = $3`, server, c.ID, c.Field)
	})
	if err != nil {
		return err
	}
	return each(missing(now, before), func(c tuning.Change) error {
		return t.exec(`INSERT INTO agreed_entities VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, server, c.ID, c.Field, c.Value)
	})
}

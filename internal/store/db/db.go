// Package db is the store's schema and queries, the same on SQLite and on
// PostgreSQL. Every call waits for the database: the game goes through package store.
package db

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"
)

// DB is an open database. Any goroutine may use it.
type DB struct {
	pool *sql.DB
	// identity is drawn when the database is made.
	identity uuid.UUID
	// machine tells this database's shares of progress from those of any other, even a copy of it.
	machine uuid.UUID
}

// Close lets the database go.
func (d *DB) Close() error { return d.pool.Close() }

// Tx is a change under way.
type Tx struct {
	ctx     context.Context
	tx      *sql.Tx
	machine uuid.UUID
}

// Write makes a change whole or not at all. Once it has returned nil, the change is on the disk.
func (d *DB) Write(ctx context.Context, change func(*Tx) error) error {
	tx, err := d.pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	// A newer game may have migrated the database since this one opened it.
	if err := refuseNewer(ctx, tx); err != nil {
		return err
	}
	if err := change(&Tx{ctx, tx, d.machine}); err != nil {
		return err
	}
	return tx.Commit()
}

func (t *Tx) exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, args...)
	return err
}

// reader is a database, or a transaction in one.
type reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// all reads every row of a query into the fields that columns points at.
func all[T any](ctx context.Context, from reader, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := from.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	var found []T
	for err == nil && rows.Next() {
		var row T
		err = rows.Scan(columns(&row)...)
		found = append(found, row)
	}
	return found, errors.Join(err, rows.Err(), rows.Close())
}

// one is all for a query with a single row. It returns [sql.ErrNoRows] if there is none.
func one[T any](ctx context.Context, from reader, columns func(*T) []any, query string, args ...any) (row T, err error) {
	rows, err := all(ctx, from, columns, query, args...)
	if err != nil {
		return row, err
	}
	if len(rows) == 0 {
		return row, sql.ErrNoRows
	}
	return rows[0], nil
}

// only is the columns of a row that has one.
func only[T any](value *T) []any { return []any{value} }

// Stamp is a time, in milliseconds since 1970.
type Stamp int64

// Now is the present.
func Now() Stamp { return Stamp(time.Now().UnixMilli()) }

// Next is the stamp of a change to something last changed at s. It is later even if the clock has gone back.
func (s Stamp) Next() Stamp { return max(s+1, Now()) }

// Time is the stamp in the local zone.
func (s Stamp) Time() time.Time { return time.UnixMilli(int64(s)) }

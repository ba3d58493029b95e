package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/google/uuid"
	"github.com/pressly/goose/v3"
)

// Version is the number of the last migration.
const Version = 1

// ErrNewer means that the database is of a later version than this game knows.
var ErrNewer = errors.New("a newer version of the game wrote it")

//go:embed migrations
var migrations embed.FS

// start brings a database up to date. It writes nothing to one that is already, or is newer.
func start(ctx context.Context, pool *sql.DB, dialect goose.Dialect) (*DB, error) {
	d := &DB{pool: pool}
	err := d.migrate(ctx, dialect)
	if err == nil {
		err = d.identify(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	d.machine = d.identity
	return d, nil
}

func (d *DB) migrate(ctx context.Context, dialect goose.Dialect) error {
	if err := d.pool.PingContext(ctx); err != nil {
		return err
	}
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, d.pool, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return err
	}
	// Games that start together race to migrate. A migration is one transaction, so each loser finds it done when it tries again.
	const tries, pause = 4, 20 * time.Millisecond
	for range tries {
		if _, err = provider.Up(ctx); err == nil {
			return refuseNewer(ctx, d.pool)
		}
		time.Sleep(pause)
	}
	return err
}

func refuseNewer(ctx context.Context, from reader) error {
	version, err := one(ctx, from, only[int64], `SELECT max(version_id) FROM goose_db_version`)
	if err == nil && version > Version {
		return fmt.Errorf("%w: its schema is version %d, and this game knows %d", ErrNewer, version, Version)
	}
	return err
}

func (d *DB) identify(ctx context.Context) (err error) {
	if d.identity, err = d.fact(ctx, "identity"); err != nil || d.identity != uuid.Nil {
		return err
	}
	err = d.Write(ctx, func(t *Tx) error {
		return t.exec(`INSERT INTO facts VALUES ('identity', $1) ON CONFLICT DO NOTHING`, uuid.New())
	})
	if err == nil {
		d.identity, err = d.fact(ctx, "identity")
	}
	return err
}

// fact is [uuid.Nil] if there is none of that name.
func (d *DB) fact(ctx context.Context, name string) (uuid.UUID, error) {
	value, err := one(ctx, d.pool, only[uuid.UUID], `SELECT value FROM facts WHERE name = $1`, name)
	if errors.Is(err, sql.ErrNoRows) {
		return uuid.Nil, nil
	}
	return value, err
}

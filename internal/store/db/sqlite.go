package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/uuid"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// sqliteOptions waits for another copy of the game rather than fail. SQLite's default journal is
// kept because it leaves one file at rest, which can be read in a folder that cannot be written.
const sqliteOptions = "_txlock=immediate&_pragma=busy_timeout(20000)&_pragma=synchronous(extra)"

// ErrDamaged means that a database file is not sound.
var ErrDamaged = errors.New("the file is damaged")

// IsDamage reports whether an error comes of a damaged file.
func IsDamage(err error) bool {
	const primary = 0xff // the rest of a code is detail
	failure, ok := errors.AsType[*sqlite.Error](err)
	return errors.Is(err, ErrDamaged) || ok && (failure.Code()&primary == codes.SQLITE_CORRUPT || failure.Code()&primary == codes.SQLITE_NOTADB)
}

// OpenFile opens a SQLite database, making it if need be.
func OpenFile(ctx context.Context, path string) (*DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	rooted := filepath.ToSlash(path)
	if !strings.HasPrefix(rooted, "/") { // or a Windows drive would be read as the URL's host
		rooted = "/" + rooted
	}
	d, err := openSQLite(ctx, (&url.URL{Scheme: "file", Path: rooted, RawQuery: sqliteOptions}).String())
	if err != nil {
		return nil, err
	}
	host, _ := os.Hostname() // without it, the path still tells most copies apart
	d.machine = uuid.NewSHA1(d.identity, []byte(host+":"+path))
	return d, nil
}

// OpenMemory makes a database that lasts until it is closed.
func OpenMemory() (*DB, error) { return openSQLite(context.Background(), ":memory:") }

func openSQLite(ctx context.Context, source string) (*DB, error) {
	pool, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1) // a second would only wait on the first's lock, or be another empty memory
	return start(ctx, pool, goose.DialectSQLite3)
}

// Check reads the whole of a SQLite database for damage.
func (d *DB) Check(ctx context.Context) error {
	finding, err := one(ctx, d.pool, only[string], `PRAGMA integrity_check(1)`)
	if err == nil && finding != "ok" {
		return fmt.Errorf("%w: %s", ErrDamaged, finding)
	}
	return err
}

// CopyTo writes a SQLite database to a file that is empty or absent.
func (d *DB) CopyTo(ctx context.Context, path string) error {
	_, err := d.pool.ExecContext(ctx, `VACUUM INTO $1`, path)
	return err
}

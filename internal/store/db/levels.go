package db

import (
	"context"
	"fmt"

	"threeroads/internal/board"
	"threeroads/internal/replay"
)

// packed is a replay as it is stored: its map is in the table of levels.
type packed struct {
	levelHash string
	replay    []byte
}

func (p *packed) columns() []any { return []any{&p.levelHash, &p.replay} }

func (t *Tx) pack(r *replay.Replay) (packed, error) {
	if err := t.putLevel(r.Map); err != nil {
		return packed{}, err
	}
	bare := *r
	bare.Map = ""
	data, err := bare.Encode()
	return packed{board.Hash(r.Map), data}, err
}

// putLevel works the hash out for itself, so that no other database can pass a map off as another.
func (t *Tx) putLevel(source string) error {
	return t.exec(`INSERT INTO levels VALUES ($1, $2) ON CONFLICT DO NOTHING`, board.Hash(source), []byte(source))
}

func (d *DB) level(ctx context.Context, hash string) (string, error) {
	return one(ctx, d.pool, only[string], `SELECT source FROM levels WHERE hash = $1`, hash)
}

// unpack takes a query for a level's hash and a replay.
func (d *DB) unpack(ctx context.Context, query string, id fmt.Stringer) (*replay.Replay, error) {
	stored, err := one(ctx, d.pool, (*packed).columns, query, id.String())
	if err != nil {
		return nil, fmt.Errorf("its replay: %w", err)
	}
	r, err := replay.Decode(stored.replay)
	if err != nil {
		return nil, unsound{err}
	}
	if r.Map, err = d.level(ctx, stored.levelHash); err != nil {
		return nil, fmt.Errorf("its map: %w", err)
	}
	return r, nil
}

// unsound is a fault of a stored replay, and not of the database that holds it.
type unsound struct{ error }

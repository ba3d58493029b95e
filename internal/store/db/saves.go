package db

import (
	"context"
	"database/sql/driver"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
)

// Save is a run that can be continued. Only the session that made a save ever changes
// it. Another retires it and makes its own, so when both go on, both are kept.
type Save struct {
	ID, Profile uuid.UUID
	Slot        string // saves in one slot are rivals
	Changed     Stamp
	Place       Place
}

// Place is where a save was made, in named fields that outlast any rules.
type Place struct {
	World      level.World    `json:"world"`
	Name       string         `json:"name"` // the level's
	Ticks      int            `json:"ticks"`
	Over       bool           `json:"over"` // nothing is left to play: it was made at the results
	Checkpoint sim.Checkpoint `json:"checkpoint"`
}

// Value is the place as JSON.
func (p Place) Value() (driver.Value, error) {
	text, err := json.Marshal(p)
	return string(text), err
}

// Scan reads what Value wrote.
func (p *Place) Scan(value any) error { return json.Unmarshal(fmt.Appendf(nil, "%s", value), p) }

// saveRow is a save, replaced or not.
type saveRow struct {
	Save
	retired Stamp
}

const selectSaves = `SELECT id, profile, slot, changed, place, retired FROM saves `

func (s *Save) columns() []any    { return []any{&s.ID, &s.Profile, &s.Slot, &s.Changed, &s.Place} }
func (s *saveRow) columns() []any { return append(s.Save.columns(), &s.retired) }

// Saves lists those that have not been replaced, newest first.
func (d *DB) Saves(ctx context.Context) ([]Save, error) {
	return all(ctx, d.pool, (*Save).columns,
		`SELECT id, profile, slot, changed, place FROM saves WHERE changed > retired ORDER BY changed DESC, id`)
}

// PutSave adds a save, or brings it up to date.
func (t *Tx) PutSave(s Save, r *replay.Replay) error {
	stored, err := t.pack(r)
	if err != nil {
		return err
	}
	return t.putSave(s, stored)
}

func (t *Tx) putSave(s Save, stored packed) error {
	return t.exec(`INSERT INTO saves VALUES ($1, $2, $3, $4, 0, $5, $6, $7)
		ON CONFLICT (id) DO UPDATE
		SET changed = excluded.changed, place = excluded.place, level_hash = excluded.level_hash, replay = excluded.replay
		WHERE excluded.changed > saves.changed`, s.ID, s.Profile, s.Slot, s.Changed, s.Place, stored.levelHash, stored.replay)
}

// Retire drops a save, unless it has changed since it was read.
func (t *Tx) Retire(s Save) error {
	return t.exec(`UPDATE saves SET retired = $2, replay = CASE WHEN changed > $2 THEN replay END
		WHERE id = $1 AND retired < $2`, s.ID, s.Changed)
}

// SavedReplay returns the run that a save holds.
func (d *DB) SavedReplay(ctx context.Context, save uuid.UUID) (*replay.Replay, error) {
	return d.unpack(ctx, `SELECT level_hash, replay FROM saves WHERE id = $1 AND changed > retired`, save)
}

package db

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/google/uuid"
)

// Profile is one player.
type Profile struct {
	ID      uuid.UUID
	Name    string
	Changed Stamp
	Deleted bool // it is remembered so that other machines learn of it, and so that its runs keep their name
}

func (p *Profile) columns() []any { return []any{&p.ID, &p.Name, &p.Changed, &p.Deleted} }

// MaxName is the longest that a profile's name may be, in letters.
const MaxName = 16

// ProfileName trims a name, and refuses one that is not fit for a profile.
func ProfileName(name string) (string, error) {
	name = strings.TrimSpace(name)
	unfit := func(r rune) bool { return !unicode.IsPrint(r) || r == utf8.RuneError }
	if letters := utf8.RuneCountInString(name); letters < 1 || letters > MaxName || strings.ContainsFunc(name, unfit) {
		return "", fmt.Errorf("a name is 1 to %d printable characters", MaxName)
	}
	return name, nil
}

// Profiles lists every profile, deleted or not.
func (d *DB) Profiles(ctx context.Context) ([]Profile, error) {
	return all(ctx, d.pool, (*Profile).columns, `SELECT id, name, changed, deleted FROM profiles ORDER BY id`)
}

// PutProfile adds a profile or changes it, unless a later change is already there.
func (t *Tx) PutProfile(p Profile) error {
	deleted := 0
	if p.Deleted {
		deleted = 1
	}
	return t.exec(`INSERT INTO profiles VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET name = excluded.name, changed = excluded.changed, deleted = excluded.deleted
		WHERE excluded.changed > profiles.changed`, p.ID, p.Name, p.Changed, deleted)
}

// Choose makes a profile the one that plays on this machine.
func (t *Tx) Choose(profile uuid.UUID) error {
	return t.exec(`INSERT INTO facts VALUES ('profile', $1) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, profile)
}

// Chosen returns the profile that plays on this machine. Failing a choice, that is the machine's
// own, which has the name given and may not have been put in the database yet.
func (d *DB) Chosen(ctx context.Context, name string) (Profile, error) {
	profiles, err := d.Profiles(ctx)
	if err != nil {
		return Profile{}, err
	}
	chosen, err := d.fact(ctx, "profile")
	if i := IndexOf(profiles, chosen); err == nil && i >= 0 && !profiles[i].Deleted {
		return profiles[i], nil
	}
	for own := uuid.NewSHA1(d.identity, nil); ; own = uuid.NewSHA1(own, nil) {
		if i := IndexOf(profiles, own); i < 0 {
			return Profile{ID: own, Name: name}, err
		} else if !profiles[i].Deleted {
			return profiles[i], err
		}
	}
}

// IndexOf is the place of a profile in a list, or -1.
func IndexOf(profiles []Profile, id uuid.UUID) int {
	return slices.IndexFunc(profiles, func(p Profile) bool { return p.ID == id })
}

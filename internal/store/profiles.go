package store

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"threeroads/internal/store/db"
)

// MaxName is the longest that a profile's name may be, in letters.
const MaxName = db.MaxName

// ErrNameTaken is why a name that is otherwise fit is refused.
var ErrNameTaken = errors.New("another profile has that name")

// Profile is one player.
type Profile = db.Profile

// Profile is the one that is playing. There always is one.
func (s *Store) Profile() Profile {
	s.lock()
	defer s.mu.Unlock()
	return s.state.chosen
}

// Profiles lists them by name.
func (s *Store) Profiles() []Profile {
	s.lock()
	defer s.mu.Unlock()
	return s.living()
}

func (s *Store) living() []Profile {
	chosen := s.state.chosen
	list := slices.DeleteFunc(slices.Clone(s.state.profiles), func(p Profile) bool { return p.Deleted || p.ID == chosen.ID })
	list = append(list, chosen)
	slices.SortFunc(list, func(a, b Profile) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), slices.Compare(a.ID[:], b.ID[:]))
	})
	return list
}

// Choose makes a profile the one that plays, now and at the next launch.
func (s *Store) Choose(p Profile) {
	s.lock()
	defer s.mu.Unlock()
	s.choose(p)
}

func (s *Store) choose(p Profile) {
	// The one that is left may be the machine's own, and have earned something that has yet to be written.
	if left := s.state.chosen; len(s.queue)+len(s.tallied) > 0 && db.IndexOf(s.state.profiles, left.ID) < 0 {
		s.put(left)
	}
	s.enqueue(func(t *db.Tx) error { return t.Choose(p.ID) })
	s.state.chosen = p
}

// AddProfile makes a profile, and chooses it.
func (s *Store) AddProfile(name string) error {
	s.lock()
	defer s.mu.Unlock()
	p, err := s.rename(Profile{ID: uuid.New()}, name)
	if err == nil {
		s.choose(p)
	}
	return err
}

// Rename changes a profile's name, on its old runs too.
func (s *Store) Rename(p Profile, name string) error {
	s.lock()
	defer s.mu.Unlock()
	_, err := s.rename(p, name)
	return err
}

func (s *Store) rename(p Profile, name string) (Profile, error) {
	var err error
	if p.Name, err = db.ProfileName(name); err != nil {
		return p, err
	}
	if slices.ContainsFunc(s.living(), func(other Profile) bool { return other.ID != p.ID && strings.EqualFold(other.Name, p.Name) }) {
		return p, ErrNameTaken
	}
	return s.put(p), nil
}

// Delete removes a profile, on every machine. Its runs stay on the boards. The last profile cannot be deleted.
func (s *Store) Delete(p Profile) {
	s.lock()
	defer s.mu.Unlock()
	others := slices.DeleteFunc(s.living(), func(other Profile) bool { return other.ID == p.ID })
	if len(others) == 0 {
		return
	}
	if p.ID == s.state.chosen.ID {
		s.choose(others[0])
	}
	p.Deleted = true
	s.put(p)
}

func (s *Store) put(p Profile) Profile {
	p.Changed = p.Changed.Next()
	s.state.profiles = append(slices.DeleteFunc(s.state.profiles, func(other Profile) bool { return other.ID == p.ID }), p)
	if p.ID == s.state.chosen.ID {
		s.state.chosen = p
	}
	s.enqueue(func(t *db.Tx) error { return t.PutProfile(p) })
	return p
}

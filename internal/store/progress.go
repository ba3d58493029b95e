package store

import "threeroads/internal/store/db"

// Progress belongs to the profile that is playing, and goes by names such as
// "purse" or "relic/abbey-road/2". Changing a name that has been seen before allocates nothing.

// Add changes a counter. Across machines, counters add up.
func (s *Store) Add(name string, by int) { s.advance(name, db.Tally{Added: by}) }

// Count is the sum of all that has been added. Spending on two machines while apart can leave it below zero.
func (s *Store) Count(name string) int { return s.tally(name).Added }

// Raise lifts a maximum, which starts at zero; raise a flag to 1. Across machines, the highest stands.
func (s *Store) Raise(name string, to int) { s.advance(name, db.Tally{Most: to}) }

// Most is the highest that a name has been raised to.
func (s *Store) Most(name string) int { return s.tally(name).Most }

// SetNote keeps a text that is not empty. The note of the highest rank stands, and of those the latest.
func (s *Store) SetNote(name, text string, rank int) {
	s.advance(name, db.Tally{Most: rank, Note: text})
}

// Note is the text that stands, or empty.
func (s *Store) Note(name string) string { return s.tally(name).Note }

func (s *Store) tally(name string) db.Tally {
	s.lock()
	defer s.mu.Unlock()
	return s.state.progress[s.named(name)]
}

func (s *Store) named(name string) db.Named { return db.Named{Profile: s.state.chosen.ID, Name: name} }

func (s *Store) advance(name string, by db.Tally) {
	s.lock()
	defer s.mu.Unlock()
	if now := s.state.progress[s.named(name)]; now.Merge(by) != now {
		s.state.progress[s.named(name)], s.tallied[name] = now.Merge(by), s.tallied[name].Merge(by)
	}
}

// enqueueTallies needs the lock.
func (s *Store) enqueueTallies() {
	profile := s.state.chosen.ID
	for name, by := range s.tallied {
		s.queue = append(s.queue, func(t *db.Tx) error { return t.Advance(profile, name, by) })
	}
	clear(s.tallied)
}

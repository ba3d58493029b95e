// Package store keeps what outlasts a session: the settings, the best scores and missions.
package store

import (
	"path/filepath"
)

// Store is the game's data folder. Its faults never stop the game: they are
// collected for the player to be told, and play goes on with what is in memory.
type Store struct {
	settings file[Settings]
	bests    file[bests]
	missions file[missions]
	faults   []Fault
}

// Open reads a data folder, which need not exist yet.
func Open(dir string) *Store {
	s := &Store{
		settings: file[Settings]{path: filepath.Join(dir, "settings.json"), data: DefaultSettings()},
		bests:    file[bests]{path: filepath.Join(dir, "scores.json")},
		missions: file[missions]{path: filepath.Join(dir, "missions.json")},
	}
	s.report(s.settings.load())
	s.report(s.bests.load())
	s.report(s.missions.load())
	return s
}

// Memory is a store that starts from the defaults and never touches the disk.
func Memory() *Store {
	return &Store{
		settings: file[Settings]{data: DefaultSettings(), detached: true},
		bests:    file[bests]{detached: true},
		missions: file[missions]{detached: true},
	}
}

// TakeFaults returns what has gone wrong since it was last called.
func (s *Store) TakeFaults() []Fault {
	faults := s.faults
	s.faults = nil
	return faults
}

func (s *Store) report(fault *Fault) {
	if fault != nil {
		s.faults = append(s.faults, *fault)
	}
}

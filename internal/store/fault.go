package store

import "fmt"

// FaultKind says what went wrong with a file, and so what was done about it.
type FaultKind string

// The kinds of fault.
const (
	Damaged    FaultKind = "damaged"    // it was renamed, and the defaults are in use
	Newer      FaultKind = "newer"      // a later version wrote it; it is left alone, and changes are not saved
	Unreadable FaultKind = "unreadable" // it is left alone, and changes are not saved
	Unsaved    FaultKind = "unsaved"    // a change could not be written; the old file stands
	Offline    FaultKind = "offline"    // the server cannot be reached; changes are kept, and sent later
	BadStats   FaultKind = "bad_stats"  // rows of the entities table were left out
)

// Fault is a problem with one file, or with the server.
type Fault struct {
	Kind  FaultKind
	Path  string // where the file is now
	Cause error
}

func (f Fault) String() string { return fmt.Sprintf("%s (%s): %v", f.Path, f.Kind, f.Cause) }

// TakeFaults returns what has gone wrong since it was last called.
func (s *Store) TakeFaults() []Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	faults := s.faults
	s.faults = nil
	return faults
}

func (s *Store) report(fault *Fault) {
	if fault != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.faults = append(s.faults, *fault)
	}
}

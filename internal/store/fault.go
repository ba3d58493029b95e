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
)

// Fault is a problem with one file.
type Fault struct {
	Kind  FaultKind
	Path  string // where the file is now
	Cause error
}

func (f Fault) String() string { return fmt.Sprintf("%s is %s: %v", f.Path, f.Kind, f.Cause) }

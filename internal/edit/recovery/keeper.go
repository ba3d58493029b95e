package recovery

import (
	"errors"

	"threeroads/internal/edit"
)

// A copy is written after a pause in the changes, or after so long without one. Both are in ticks.
const (
	pauseTicks   = 30
	longestTicks = 600
)

// Keeper keeps a copy of a document for as long as it has unsaved changes.
type Keeper struct {
	place      Copy
	kept, seen edit.Revision
	exists     bool
	quiet, age int        // ticks since the latest change, and since the first that is not kept
	writing    chan error // nil unless a write is under way
}

// Keep returns a keeper that writes to a place, which may hold the copy that the document was recovered from.
func Keep(place Copy) *Keeper { return &Keeper{place: place, exists: place.exists()} }

// Tick follows the document, 60 times a second. Copies are written in the background, and it returns their errors.
func (k *Keeper) Tick(d *edit.Document, origin string) error {
	if k.quiet++; d.Revision != k.seen {
		k.seen, k.quiet = d.Revision, 0
	}
	switch {
	case len(k.writing) > 0:
		return k.wait()
	case k.writing != nil:
	case !d.Dirty() && k.exists:
		return k.Discard()
	case k.behind(d):
		if k.age++; k.quiet >= pauseTicks || k.age >= longestTicks {
			k.write(d, origin)
		}
	}
	return nil
}

func (k *Keeper) behind(d *edit.Document) bool {
	return d.Dirty() && (d.Revision != k.kept || !k.exists)
}

func (k *Keeper) write(d *edit.Document, origin string) {
	snapshot, place, done := d.Snapshot(), k.place, make(chan error, 1)
	k.kept, k.exists, k.age, k.writing = d.Revision, true, 0, done
	go func() { done <- place.Write(snapshot, origin) }()
}

func (k *Keeper) wait() (err error) {
	if k.writing != nil {
		err, k.writing = <-k.writing, nil
	}
	return err
}

// Flush brings the copy up to date before it returns.
func (k *Keeper) Flush(d *edit.Document, origin string) error {
	err := k.wait()
	if err != nil || k.behind(d) {
		k.write(d, origin)
		err = k.wait()
	}
	return err
}

// Discard removes the copy, once its changes have been saved or given up.
func (k *Keeper) Discard() error {
	if !k.exists {
		return nil
	}
	k.exists = false
	return errors.Join(k.wait(), k.place.Discard())
}

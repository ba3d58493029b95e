// Package watch notices that another program has saved a file.
package watch

import (
	"os"
	"time"
)

// every is the number of calls to Changed between looks at a file: a third of a second, at one call a tick.
const every = 20

// stamp tells one version of a file from another. A missing file has the zero stamp.
type stamp struct {
	modified time.Time
	size     int64
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.ModTime(), info.Size()}
}

type file struct {
	path        string
	known, seen stamp
}

// changed waits until two looks agree, so that the file is not half written.
func (f *file) changed() bool {
	before := f.seen
	if f.seen = stampOf(f.path); f.seen != before || f.seen == f.known || f.seen == (stamp{}) {
		return false
	}
	f.known = f.seen
	return true
}

// Files are being watched. The zero Files never change.
type Files struct {
	files []file
	calls int
}

// New watches paths from the state that they are in now. It passes over one that is empty.
func New(paths ...string) (w Files) {
	for _, path := range paths {
		if path != "" {
			now := stampOf(path)
			w.files = append(w.files, file{path, now, now})
		}
	}
	return w
}

// Changed reports, once, that a file has a new version. The files take turns, so that no call looks at thousands.
func (w *Files) Changed() (changed bool) {
	w.calls++
	for i := w.calls % every; i < len(w.files); i += every {
		changed = w.files[i].changed() || changed
	}
	return changed
}

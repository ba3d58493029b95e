// Package watch notices that another program has saved a file.
package watch

import (
	"os"
	"time"
)

// every is the number of calls to Changed between looks at the disk: a third of a second, at one call a tick.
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

// File is a file or folder being watched. The zero File never changes.
type File struct {
	path        string
	known, seen stamp
	calls       int
}

// New watches a path from the state that it is in now.
func New(path string) File {
	now := stampOf(path)
	return File{path: path, known: now, seen: now}
}

// Changed reports, once, that there is a new version. It waits until two looks agree, so that the file is not half written.
func (f *File) Changed() bool {
	if f.calls++; f.path == "" || f.calls%every != 0 {
		return false
	}
	before := f.seen
	if f.seen = stampOf(f.path); f.seen != before || f.seen == f.known || f.seen == (stamp{}) {
		return false
	}
	f.known = f.seen
	return true
}

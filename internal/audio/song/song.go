// Package song reads music written as data, and arranges it into looping scores
// for the synthesiser. docs/music.md describes the notation.
package song

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"threeroads/internal/audio/synth"
)

const (
	// MaxParts is how many parts a song may have.
	MaxParts = 8
	// Chase names the part that is heard only in a chase.
	Chase = "chase"
	// StepTicks divides a step, which is a quaver, into the shortest notes that can be written.
	StepTicks = 4
)

// Song is a piece that loops.
type Song struct {
	Meter   string
	Seconds float64
	Reverb  float32 // 0 to 1
	Parts   []Part  // by name
}

// Part is what one player plays.
type Part struct {
	Name  string
	Pan   float32
	Notes []Note
	Score *synth.Score
}

// Note is a note as it is written, with its place in the whole song.
type Note struct {
	Start, Length int // ticks
	Key           int // semitones above C0
	Grace         int // the key of an ornament that takes its first moment, or zero

	instrument *instrument
}

// Pitched reports whether the note is anything but a drum's.
func (n Note) Pitched() bool { return n.instrument.Note == "" }

// Shelf is songs by name. Each is read when it is first wanted, so that a launch waits for only one.
type Shelf map[string]func() (*Song, error)

// Shelve lists the songs that match a pattern, each under the name of its file.
func (b Band) Shelve(files fs.FS, pattern string) (Shelf, error) {
	names, err := fs.Glob(files, pattern)
	shelf := Shelf{}
	for _, name := range names {
		shelf[strings.TrimSuffix(path.Base(name), ".toml")] = sync.OnceValues(func() (*Song, error) {
			source, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			return b.Parse(name, string(source))
		})
	}
	return shelf, err
}

// Song returns a song, or nil for the empty name.
func (s Shelf) Song(name string) (*Song, error) {
	if name == "" {
		return nil, nil
	}
	if read := s[name]; read != nil {
		return read()
	}
	return nil, fmt.Errorf("there is no song %q", name)
}

// Package song reads music written as data, and arranges it into looping scores
// for the synthesiser. docs/music.md describes the notation.
package song

import (
	"io/fs"
	"path"
	"strings"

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

// Load reads the songs that match a pattern, each under the name of its file.
func (b Band) Load(files fs.FS, pattern string) (map[string]*Song, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	songs := map[string]*Song{}
	for _, name := range names {
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		if songs[strings.TrimSuffix(path.Base(name), ".toml")], err = b.Parse(name, string(source)); err != nil {
			return nil, err
		}
	}
	return songs, nil
}

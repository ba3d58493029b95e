// Package audio mixes the game's sounds into buffers of samples. It synthesises
// them as they play, and knows nothing of the device that takes the buffers.
package audio

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"threeroads/internal/audio/song"
	"threeroads/internal/audio/synth"
	"threeroads/internal/datafile"
)

// SampleRate is frames a second. A frame is a left sample and a right one.
const SampleRate = synth.SampleRate

const maxVary = 12 // semitones

// Bank holds the sound effects, the pieces of music and the ambiences, by name.
type Bank struct {
	effects           map[string]*effect
	pieces, ambiences song.Shelf
}

type effect struct {
	Layers []synth.Layer
	Gain   float64 // decibels
	Vary   float64 // semitones that its pitch may stray, either way
	Jingle bool    // the music ducks under it

	score *synth.Score
}

// LoadBank reads sounds/*.toml and the instruments, and lists the songs under music/.
func LoadBank(files fs.FS) (*Bank, error) {
	effects, err := datafile.ReadTables(files, "sounds/*.toml", func(e *effect) (err error) {
		if inRange := e.Vary >= 0 && e.Vary <= maxVary; !inRange {
			return fmt.Errorf("vary is %v, outside 0 to %d", e.Vary, maxVary)
		}
		e.score, err = synth.Compose(e.Layers, e.Gain)
		return err
	})
	if err != nil {
		return nil, err
	}
	band, err := song.LoadBand(files, "music/instruments/*.toml")
	if err != nil {
		return nil, err
	}
	bank := &Bank{effects: effects}
	if bank.pieces, err = band.Shelve(files, "music/pieces/*.toml"); err != nil {
		return nil, err
	}
	bank.ambiences, err = band.Shelve(files, "music/ambience/*.toml")
	return bank, err
}

// Has reports whether there is an effect of that name.
func (b *Bank) Has(name string) bool { return b.effects[name] != nil }

// Names returns the effects' names in alphabetical order.
func (b *Bank) Names() []string { return slices.Sorted(maps.Keys(b.effects)) }

// Pieces returns the music by name.
func (b *Bank) Pieces() song.Shelf { return b.pieces }

// Ambiences returns the sounds of places by name.
func (b *Bank) Ambiences() song.Shelf { return b.ambiences }

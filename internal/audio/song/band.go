package song

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"threeroads/internal/audio/synth"
	"threeroads/internal/datafile"
)

const (
	graceTime   = 38   // ms
	offbeatGain = -1.5 // decibels: notes between the beats are lighter, as a player's would be
)

// Band is the instruments that songs may use, by name.
type Band map[string]*instrument

type instrument struct {
	Voices []voice // they all sound for each note
	Hold   float64 // the share of its written length for which a note is held
	Note   string  // the one note of a drum

	key int
}

type voice struct {
	synth.Instrument
	Shift  float64 // semitones from the written note
	Length float64 // ms, in place of the written length, for something struck
}

// LoadBand reads the instruments in the files that match a pattern.
func LoadBand(files fs.FS, pattern string) (Band, error) {
	return datafile.ReadTables(files, pattern, (*instrument).finish)
}

func (n *instrument) finish() error {
	n.Hold = cmp.Or(n.Hold, 1)
	var known bool
	if n.key, known = synth.ParseKey(n.Note); !known && n.Note != "" {
		return fmt.Errorf("note %q is not like C4, F#5 or Bb3", n.Note)
	}
	if len(n.Voices) == 0 {
		return errors.New("it has no voices")
	}
	for i := range n.Voices {
		v := &n.Voices[i]
		if err := cmp.Or(v.Finish(), within("shift", v.Shift, -48, 48), within("length", v.Length, 0, 10000)); err != nil {
			return fmt.Errorf("voice %d: %w", i+1, err)
		}
	}
	return within("hold", n.Hold, 0.1, 1)
}

// perform turns written notes into the synthesiser's.
func perform(notes []Note, time timing, gain float64) []synth.Note {
	played := make([]synth.Note, 0, 2*len(notes))
	for _, n := range notes {
		start, length, gain := float64(n.Start)*time.tick, float64(n.Length)*time.tick*n.instrument.Hold, gain
		if n.Start%time.bar%time.beat != 0 {
			gain += offbeatGain
		}
		if n.Grace != 0 {
			taken := min(graceTime, length/2)
			played = n.instrument.sound(played, n.Grace, start, taken, gain)
			start, length = start+taken, length-taken
		}
		played = n.instrument.sound(played, n.Key, start, length, gain)
	}
	return played
}

func (n *instrument) sound(played []synth.Note, key int, start, length, gain float64) []synth.Note {
	for i := range n.Voices {
		v := &n.Voices[i]
		played = append(played, synth.Note{
			Instrument: &v.Instrument, Start: start, Length: cmp.Or(v.Length, length), Key: float64(key) + v.Shift, Gain: gain,
		})
	}
	return played
}

func within(name string, value, low, high float64) error {
	if value >= low && value <= high {
		return nil
	}
	return fmt.Errorf("%s is %v, outside %v to %v", name, value, low, high)
}

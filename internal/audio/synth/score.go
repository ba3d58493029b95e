package synth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Layer is an instrument and what it plays. Times are in milliseconds.
type Layer struct {
	Instrument
	Notes string  // such as "C5 E5 - G5+C6:4": see docs/sound.md
	Step  float64 // how long a note lasts
	Delay float64 // before the first note
	Echo  struct {
		Delay, Gain float64 // between repeats, and decibels from each to the next
		Count       int
	}
}

// Score is every note of a sound, ready to play.
type Score struct {
	notes  []note // by start
	length int    // samples
	period int    // samples after which it starts again, or zero
}

type note struct {
	*Instrument
	start, length int // samples; the release follows the length
	hertz, volume float64
}

func (n *note) duration() int { return n.length + samples(n.Release) }

// Compose checks layers and makes a score of them, louder by gain decibels.
func Compose(layers []Layer, gain float64) (*Score, error) {
	if err := checkBounds(bound{"gain", gain, -60, 24}); err != nil {
		return nil, err
	}
	score := &Score{}
	for i, layer := range layers {
		if err := score.addLayer(layer, gain); err != nil {
			return nil, fmt.Errorf("layer %d: %w", i+1, err)
		}
	}
	if len(score.notes) == 0 {
		return nil, errors.New("it has no notes")
	}
	return score, score.finish()
}

// finish puts the notes in order, and checks that a Player has room for them.
func (s *Score) finish() error {
	slices.SortStableFunc(s.notes, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	var ends []int // of the notes that are sounding
	for lap := 0; lap == 0 || lap == 1 && s.period > 0; lap++ {
		for _, n := range s.notes {
			start := n.start + lap*s.period
			ends = append(slices.DeleteFunc(ends, func(end int) bool { return end <= start }), start+n.duration())
			if len(ends) > MaxTones {
				return fmt.Errorf("more than %d notes sound at once, %d ms in", MaxTones, n.start*1000/SampleRate)
			}
			s.length = max(s.length, n.start+n.duration())
		}
	}
	return nil
}

func (s *Score) addLayer(layer Layer, gain float64) error {
	err := cmp.Or(layer.Finish(), checkBounds(
		bound{"step", layer.Step, 1, longestTime}, bound{"delay", layer.Delay, 0, longestTime},
		bound{"echo delay", layer.Echo.Delay, 0, longestTime}, bound{"echo gain", layer.Echo.Gain, -60, 0},
		bound{"echo count", float64(layer.Echo.Count), 0, MaxTones}))
	if err != nil {
		return err
	}
	at := layer.Delay
	for word := range strings.FieldsSeq(cmp.Or(layer.Notes, "A4")) {
		pitches, steps, err := parseChord(word)
		if err != nil {
			return err
		}
		for _, hertz := range pitches {
			for repeat := range layer.Echo.Count + 1 {
				s.notes = append(s.notes, note{
					Instrument: &layer.Instrument, hertz: hertz,
					start: samples(at + float64(repeat)*layer.Echo.Delay), length: samples(steps * layer.Step),
					volume: amplitude(gain + layer.Gain + float64(repeat)*layer.Echo.Gain),
				})
			}
		}
		at += steps * layer.Step
	}
	return nil
}

// parseChord reads "C4", "C4+E4" or the rest "-", each with an optional ":steps".
func parseChord(word string) (pitches []float64, steps float64, err error) {
	names, stepsText, _ := strings.Cut(word, ":")
	steps, err = strconv.ParseFloat(cmp.Or(stepsText, "1"), 64)
	if err != nil || checkBounds(bound{"steps", steps, 0.01, 1000}) != nil {
		return nil, 0, fmt.Errorf("note %q needs a length from 0.01 to 1000 steps", word)
	}
	if names == "-" {
		return nil, steps, nil
	}
	for name := range strings.SplitSeq(names, "+") {
		key, ok := ParseKey(name)
		if !ok {
			return nil, 0, fmt.Errorf("note %q is not like C4, F#5 or Bb3", name)
		}
		pitches = append(pitches, Hertz(float64(key)))
	}
	return pitches, steps, nil
}

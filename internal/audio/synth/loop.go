package synth

import "fmt"

// Note is one note of a loop. Times are in milliseconds.
type Note struct {
	Instrument    *Instrument // finished
	Start, Length float64
	Key           float64 // semitones above C0
	Gain          float64 // decibels, on top of the instrument's
}

// Loop makes a score that starts again every period milliseconds, for ever.
func Loop(notes []Note, period float64) (*Score, error) {
	if err := checkBounds(bound{"the length in ms", period, 1, longestTime}); err != nil {
		return nil, err
	}
	score := &Score{notes: make([]note, len(notes)), period: samples(period)}
	for i, n := range notes {
		score.notes[i] = note{
			Instrument: n.Instrument, start: samples(n.Start) % score.period, length: samples(n.Length),
			hertz: Hertz(n.Key), volume: amplitude(n.Gain + n.Instrument.Gain),
		}
		if score.notes[i].duration() > score.period {
			return nil, fmt.Errorf("the note at %.0f ms rings for longer than the whole loop", n.Start)
		}
	}
	return score, score.finish()
}

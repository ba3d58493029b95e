// Package synth is a small synthesiser. A Score is notes for instruments, read
// from data; a Player turns one into samples as they are needed.
package synth

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// SampleRate is samples a second.
const SampleRate = 48000

// Instrument is how a note sounds. Times are in milliseconds.
type Instrument struct {
	Wave Wave
	Duty float64 // the share of a pulse's cycle that is high
	Gain float64 // decibels

	Attack  float64 // to rise
	Decay   float64 // to fall 30 dB of the way to Sustain; zero holds the note
	Sustain float64 // 0 to 1
	Release float64 // to fade once the note is over

	Slide   float64                        // semitones moved over Glide
	Glide   float64                        // zero is the note's length
	Vibrato struct{ Depth, Rate float64 }  // semitones and hertz
	FM      struct{ Ratio, Depth float64 } // a second sine bends a sine's phase by Depth radians

	Filter    Filter
	Cutoff    []float64 // hertz: one value, or where a sweep over the note starts and ends
	Resonance float64   // the filter's Q
}

// Bounds on what data may ask for.
const (
	shortestRamp = 1      // ms; anything faster clicks
	longestTime  = 600000 // ms
	lowestHertz  = 20
	highestHertz = 20000
)

// bound is a value from data with the range that it must lie in.
type bound struct {
	name             string
	value, low, high float64
}

func checkBounds(bounds ...bound) error {
	for _, b := range bounds {
		if math.IsNaN(b.value) || b.value < b.low || b.value > b.high {
			return fmt.Errorf("%s is %v, outside %v to %v", b.name, b.value, b.low, b.high)
		}
	}
	return nil
}

// Finish fills in defaults and checks the result.
func (n *Instrument) Finish() error {
	n.Wave, n.Duty = cmp.Or(n.Wave, Sine), cmp.Or(n.Duty, 0.5)
	n.Attack, n.Release = cmp.Or(n.Attack, 2), cmp.Or(n.Release, 20)
	n.Resonance = cmp.Or(n.Resonance, math.Sqrt2/2) // the highest Q with no peak
	switch waves := []Wave{Sine, Triangle, Pulse, Saw, Noise, Crunch}; {
	case !slices.Contains(waves, n.Wave):
		return fmt.Errorf("wave %q is not one of %v", n.Wave, waves)
	case !slices.Contains([]Filter{"", LowPass, BandPass, HighPass}, n.Filter):
		return fmt.Errorf("filter %q is not low, band or high", n.Filter)
	case (n.Filter == "") != (len(n.Cutoff) == 0) || len(n.Cutoff) > 2:
		return fmt.Errorf("filter %q with cutoff %v: a filter needs one or two cutoffs", n.Filter, n.Cutoff)
	case n.FM.Depth != 0 && n.Wave != Sine:
		return fmt.Errorf("fm needs a sine, not a %s", n.Wave)
	}
	bounds := []bound{
		{"duty", n.Duty, 0.05, 0.95}, {"gain", n.Gain, -60, 24}, {"sustain", n.Sustain, 0, 1},
		{"attack", n.Attack, shortestRamp, longestTime}, {"release", n.Release, shortestRamp, longestTime},
		{"decay", n.Decay, 0, longestTime}, {"glide", n.Glide, 0, longestTime}, {"slide", n.Slide, -96, 96},
		{"vibrato depth", n.Vibrato.Depth, 0, 24}, {"vibrato rate", n.Vibrato.Rate, 0, 200},
		{"fm ratio", n.FM.Ratio, 0, 32}, {"fm depth", n.FM.Depth, 0, 32}, {"resonance", n.Resonance, 0.1, 30},
	}
	for _, cutoff := range n.Cutoff {
		bounds = append(bounds, bound{"cutoff", cutoff, lowestHertz, highestHertz})
	}
	return checkBounds(bounds...)
}

func samples(milliseconds float64) int { return int(milliseconds * SampleRate / 1000) }

func amplitude(decibels float64) float64 { return math.Pow(10, decibels/20) }

// Interval returns the ratio of two pitches that many semitones apart.
func Interval(semitones float64) float64 { return math.Exp2(semitones / 12) }

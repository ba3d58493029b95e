package synth

import (
	"strconv"
	"strings"
)

// Octave is in semitones.
const Octave = 12

// ParseLetter reads the "C", "F#" or "Bb" that text starts with, as semitones above C.
func ParseLetter(text string) (semitones int, rest string, ok bool) {
	if text == "" || text[0] < 'A' || text[0] > 'G' {
		return 0, text, false
	}
	semitones = strings.IndexByte("C D EF G A B", text[0]) // a character for each semitone
	if rest, sharp := strings.CutPrefix(text[1:], "#"); sharp {
		return semitones + 1, rest, true
	}
	if rest, flat := strings.CutPrefix(text[1:], "b"); flat {
		return semitones - 1, rest, true
	}
	return semitones, text[1:], true
}

// ParseKey reads a note such as "F#5", as semitones above C0.
func ParseKey(name string) (key int, ok bool) {
	semitones, digit, ok := ParseLetter(name)
	octave, err := strconv.Atoi(digit)
	return octave*Octave + semitones, ok && err == nil && len(digit) == 1
}

// Hertz returns the pitch of a key.
func Hertz(key float64) float64 {
	const concertA, concertKey = 440, 4*Octave + 9
	return concertA * Interval(key-concertKey)
}

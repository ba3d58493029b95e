package song

import (
	"fmt"
	"strings"

	"threeroads/internal/audio/synth"
)

// chord is semitones above C, but for tones: a set of bits, one for each semitone above the root.
// The zero chord is none.
type chord struct {
	root, bass int
	tones      uint16
}

func tonesOf(quality string) uint16 {
	const major, minor, seventh = 1 | 1<<4 | 1<<7, 1 | 1<<3 | 1<<7, 1 << 10
	switch quality {
	case "":
		return major
	case "m":
		return minor
	case "7":
		return major | seventh
	case "m7":
		return minor | seventh
	case "sus":
		return 1 | 1<<5 | 1<<7
	}
	return 0
}

func parseChord(name string) (chord, error) {
	if name == rest {
		return chord{}, nil
	}
	above, below, inverted := strings.Cut(name, "/")
	root, quality, ok := synth.ParseLetter(above)
	c := chord{root: root, bass: root, tones: tonesOf(quality)}
	if ok && inverted {
		c.bass, below, ok = synth.ParseLetter(below)
	}
	if !ok || below != "" || c.tones == 0 {
		return c, fmt.Errorf("%q is not a chord like C, F#m, G7, Am7, Dsus or C/E", name)
	}
	return c, nil
}

// parseChords returns the chord at each tick of a section. The chords of a bar share it equally.
func parseChords(text string, barTicks int) ([]chord, error) {
	bars := strings.Split(text, "|")
	if len(bars) > maxBars {
		return nil, fmt.Errorf("there are more than %d bars", maxBars)
	}
	chords := make([]chord, 0, len(bars)*barTicks)
	for i, bar := range bars {
		names := strings.Fields(bar)
		if len(names) == 0 || barTicks%len(names) != 0 {
			return nil, fmt.Errorf("bar %d: it cannot be shared among %d chords", i+1, len(names))
		}
		for _, name := range names {
			c, err := parseChord(name)
			if err != nil {
				return nil, fmt.Errorf("bar %d: %w", i+1, err)
			}
			for range barTicks / len(names) {
				chords = append(chords, c)
			}
		}
	}
	return chords, nil
}

// figures stand for notes of whatever the chord is: see chord.key.
const figures = "123456rfo"

// key returns the note that a figure stands for, in a part that goes no lower
// than low. The digits count the chord's notes up from there, so that each
// moves to a near note of the next chord, and a note that both share stays put.
func (c chord) key(figure byte, low int) int {
	bass := low + classOf(c.bass-low)
	switch figure {
	case 'r':
		return bass
	case 'o':
		return bass + synth.Octave
	case 'f':
		return bass + classOf(c.root+7-bass)
	}
	key := low - 1
	for left := figure - '0'; left > 0; {
		if key++; c.tones>>classOf(key-c.root)&1 != 0 {
			left--
		}
	}
	return key
}

func classOf(semitones int) int { return (semitones%synth.Octave + synth.Octave) % synth.Octave }

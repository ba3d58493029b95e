package song

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"threeroads/internal/audio/synth"
)

const (
	rest     = "-"
	tie      = "_"
	maxStack = 6 // notes joined by "+"
)

// word is a rest, a note, or notes that are struck together.
type word struct {
	bar, ticks int
	notes      []written
}

// written is a note that has no place in time yet, nor a key if it is a figure.
type written struct {
	Note
	figure byte
}

// parseLine reads bars of words, and returns how many bars there were.
func (b Band) parseLine(text string, barTicks int, lead *instrument) (words []word, bars int, err error) {
	for bar := range strings.SplitSeq(text, "|") {
		bars++
		filled := 0
		for field := range strings.FieldsSeq(bar) {
			names, steps, _ := strings.Cut(field, ":")
			next := word{bar: bars}
			next.ticks, err = parseLength(steps)
			switch {
			case err != nil:
			case names == tie && len(words) == 0:
				err = errors.New("there is nothing before it to hold")
			case names == tie:
				words[len(words)-1].ticks += next.ticks
			default:
				next.notes, err = b.parseStack(names, lead)
				words = append(words, next)
			}
			if err != nil {
				return nil, 0, fmt.Errorf("bar %d: %q: %w", bars, field, err)
			}
			filled += next.ticks
		}
		if filled != barTicks {
			return nil, 0, fmt.Errorf("bar %d: it lasts %v steps, not %d", bars, float64(filled)/StepTicks, barTicks/StepTicks)
		}
	}
	return words, bars, nil
}

func parseLength(text string) (ticks int, err error) {
	steps, err := strconv.ParseFloat(cmp.Or(text, "1"), 64)
	if exact := steps * StepTicks; err != nil || exact < 1 || steps > maxSteps || exact != math.Trunc(exact) {
		return 0, fmt.Errorf("a length is a multiple of 0.25 steps, up to %d", maxSteps)
	}
	return int(steps * StepTicks), nil
}

func (b Band) parseStack(text string, lead *instrument) (notes []written, err error) {
	if text == rest {
		return nil, nil
	}
	for name := range strings.SplitSeq(text, "+") {
		n, err := b.parseNote(name, lead)
		if err != nil {
			return nil, err
		}
		if notes = append(notes, n); len(notes) > maxStack {
			return nil, fmt.Errorf("more than %d notes are struck together", maxStack)
		}
	}
	return notes, nil
}

func (b Band) parseNote(name string, lead *instrument) (written, error) {
	if drum := b[name]; drum != nil && drum.Note != "" {
		return written{Note: Note{Key: drum.key, instrument: drum}}, nil
	}
	n := written{Note: Note{instrument: lead}}
	ok := true
	if grace, main, graced := strings.Cut(name, ">"); graced {
		n.Grace, ok = synth.ParseKey(grace)
		name = main
	}
	if len(name) == 1 && strings.Contains(figures, name) {
		n.figure = name[0]
	} else if ok {
		n.Key, ok = synth.ParseKey(name)
	}
	switch {
	case !ok:
		return n, errors.New("it is not a note like F#5 or A5>G5, a figure (1 to 6, r, f, o) or a drum")
	case lead == nil:
		return n, errors.New("the part has no instrument to play it")
	}
	return n, nil
}

// lay repeats words to the end of a section's chords. A figure that is held
// while the chord changes is struck again, as a note of the new chord.
func lay(words []word, chords []chord, low int) ([]Note, error) {
	var notes []Note
	for i, at := 0, 0; at < len(chords); i++ {
		w := words[i%len(words)]
		end := at + w.ticks
		for _, n := range w.notes {
			for n.Start = at; n.Start < end; n.Start += n.Length {
				n.Length = end - n.Start
				if n.figure != 0 {
					c := chords[n.Start]
					if c.tones == 0 {
						return nil, fmt.Errorf("bar %d: figure %c has no chord", w.bar, n.figure)
					}
					n.Key, n.Length = c.key(n.figure, low), unchangedFor(chords[n.Start:end])
				}
				notes = append(notes, n.Note)
			}
		}
		at = end
	}
	return notes, nil
}

func unchangedFor(chords []chord) (ticks int) {
	for ticks < len(chords) && chords[ticks] == chords[0] {
		ticks++
	}
	return ticks
}

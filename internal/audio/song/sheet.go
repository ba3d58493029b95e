package song

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/audio/synth"
	"threeroads/internal/datafile"
)

// Limits on a song, which keep a mistake from taking long to refuse.
const (
	maxBytes    = 64 << 10
	maxSections = 32 // in the form
	maxBars     = 32 // in a section
	maxSteps    = 24 // in a bar
)

// sheet is a song's file.
type sheet struct {
	Tempo, Gain, Reverb float64
	Meter, Form         string
	Parts               map[string]part
	Sections            map[string]map[string]string
}

type part struct {
	Instrument, Low, Line string
	Gain, Pan             float64
}

type timing struct {
	bar, beat int     // ticks
	tick      float64 // ms
}

// Parse reads a song. Its errors name the file, the section, the part and the bar.
func (b Band) Parse(file, source string) (*Song, error) {
	if len(source) > maxBytes {
		return nil, fmt.Errorf("%s: it is over %d bytes", file, maxBytes)
	}
	var s sheet
	if err := datafile.Decode(file, source, &s); err != nil {
		return nil, err
	}
	song, err := b.arrange(&s)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return song, nil
}

func (b Band) arrange(s *sheet) (*Song, error) {
	time, err := s.timing()
	if err = cmp.Or(err, b.check(s)); err != nil {
		return nil, err
	}
	sections := map[string]section{}
	for _, name := range slices.Sorted(maps.Keys(s.Sections)) {
		if sections[name], err = b.readSection(s, name, time.bar); err != nil {
			return nil, fmt.Errorf("section %s: %w", name, err)
		}
	}
	song := &Song{Meter: s.Meter, Reverb: float32(s.Reverb)}
	for _, name := range slices.Sorted(maps.Keys(s.Parts)) {
		p, ticks := Part{Name: name, Pan: float32(s.Parts[name].Pan)}, 0
		for next := range strings.FieldsSeq(s.Form) {
			for _, n := range sections[next].notes[name] {
				n.Start += ticks
				p.Notes = append(p.Notes, n)
			}
			ticks += sections[next].ticks
		}
		period := float64(ticks) * time.tick
		if p.Score, err = synth.Loop(perform(p.Notes, time, s.Gain+s.Parts[name].Gain), period); err != nil {
			return nil, fmt.Errorf("part %s: %w", name, err)
		}
		song.Parts, song.Seconds = append(song.Parts, p), period/1000
	}
	return song, nil
}

// timing takes a crotchet for the beat, or a dotted one in 6/8, 9/8 and 12/8.
func (s *sheet) timing() (timing, error) {
	top, bottom, _ := strings.Cut(s.Meter, "/")
	count, err := strconv.Atoi(top)
	if err != nil || count < 1 || count > maxSteps/2 || bottom != "4" && bottom != "8" {
		return timing{}, fmt.Errorf("meter %q is not like 3/4 or 6/8", s.Meter)
	}
	t := timing{bar: count * StepTicks, beat: 2 * StepTicks}
	if bottom == "4" {
		t.bar *= 2
	} else if count%3 == 0 {
		t.beat = 3 * StepTicks
	}
	t.tick = 60000 / s.Tempo / float64(t.beat)
	return t, within("tempo", s.Tempo, 20, 300)
}

// check covers all that is not in a section.
func (b Band) check(s *sheet) error {
	form := strings.Fields(s.Form)
	for _, name := range form {
		if s.Sections[name] == nil {
			return fmt.Errorf("form: there is no section %q", name)
		}
	}
	for name := range s.Sections {
		if !slices.Contains(form, name) {
			return fmt.Errorf("form: section %q is never played", name)
		}
	}
	for name, p := range s.Parts {
		err := cmp.Or(within("gain", p.Gain, -60, 24), within("pan", p.Pan, -1, 1))
		if _, ok := p.lowestKey(); !ok {
			err = fmt.Errorf("low %q is not like C4, F#5 or Bb3", p.Low)
		}
		if p.Instrument != "" && b[p.Instrument] == nil {
			err = fmt.Errorf("there is no instrument %q", p.Instrument)
		}
		if err != nil {
			return fmt.Errorf("part %s: %w", name, err)
		}
	}
	return cmp.Or(
		within("gain", s.Gain, -60, 24), within("reverb", s.Reverb, 0, 1),
		within("the number of parts", float64(len(s.Parts)), 1, MaxParts),
		within("the length of the form", float64(len(form)), 1, maxSections))
}

package song

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"threeroads/internal/audio/synth"
)

// The keys of a section that are not parts.
const (
	chordsKey = "chords"
	likeKey   = "like"
)

// section is a stretch of the song, with each part's notes timed from its start.
type section struct {
	ticks int
	notes map[string][]Note
}

// linesOf returns a section's lines, with those that it takes from the section that it is like.
func (s *sheet) linesOf(name string) (map[string]string, error) {
	own := s.Sections[name]
	model, borrows := own[likeKey]
	base, exists := s.Sections[model]
	if borrows && (!exists || base[likeKey] != "") {
		return nil, fmt.Errorf("like: %q is not a section that stands by itself", model)
	}
	lines := map[string]string{}
	for part, p := range s.Parts {
		lines[part] = p.Line
	}
	maps.Copy(lines, base)
	maps.Copy(lines, own)
	delete(lines, likeKey)
	return lines, nil
}

func (b Band) readSection(s *sheet, name string, barTicks int) (section, error) {
	lines, err := s.linesOf(name)
	if err != nil {
		return section{}, err
	}
	chords, err := parseChords(lines[chordsKey], barTicks)
	if err != nil {
		return section{}, fmt.Errorf("chords: %w", err)
	}
	delete(lines, chordsKey)
	read := section{len(chords), map[string][]Note{}}
	for _, name := range slices.Sorted(maps.Keys(lines)) {
		p, exists := s.Parts[name]
		if !exists {
			return section{}, fmt.Errorf("%q is not one of the parts", name)
		}
		if read.notes[name], err = b.readLine(lines[name], p, chords, barTicks); err != nil {
			return section{}, fmt.Errorf("%s: %w", name, err)
		}
	}
	return read, nil
}

func (b Band) readLine(line string, p part, chords []chord, barTicks int) ([]Note, error) {
	if strings.TrimSpace(line) == "" {
		return nil, nil
	}
	words, bars, err := b.parseLine(line, barTicks, b[p.Instrument])
	if err != nil {
		return nil, err
	}
	if whole := len(chords) / barTicks; whole%bars != 0 {
		return nil, fmt.Errorf("its %d bars do not go evenly into the section's %d", bars, whole)
	}
	low, _ := p.lowestKey()
	return lay(words, chords, low)
}

func (p part) lowestKey() (int, bool) { return synth.ParseKey(cmp.Or(p.Low, "C3")) }

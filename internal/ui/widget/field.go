package widget

import (
	"slices"
	"strings"
	"unicode"

	"threeroads/internal/gfx/text"
	"threeroads/internal/platform"
)

const (
	maxLetters = 2000
	caretMark  = "|"
)

// field is text that can be typed over.
type field struct {
	value *string
	lines int
}

// caret is where the focused field is being typed. Its zero value selects all of it, so that typing replaces it.
type caret struct {
	placed bool
	after  int // letters
}

// edit takes a key or a letter, and reports whether it was the field's.
func (f *field) edit(event Event, at *caret) bool {
	letters := []rune(*f.value)
	to := len(letters) - min(at.after, len(letters))
	from := to
	if !at.placed {
		from, to = 0, len(letters)
	}
	replace := func(from, to int, with ...rune) {
		from, to = max(0, from), min(to, len(letters))
		if len(letters)-(to-from)+len(with) <= max(maxLetters, len(letters)) {
			*f.value, *at = string(slices.Concat(letters[:from], with, letters[to:])), caret{true, len(letters) - to}
		}
	}
	switch key := event.Chord.Key; {
	case event.Kind == platform.EventText && unicode.IsPrint(event.Rune):
		replace(from, to, event.Rune)
	case key == platform.KeyEnter && f.lines > 1 && event.Chord.Shift:
		replace(from, to, '\n')
	case key == platform.KeyBackspace:
		replace(min(from, to-1), to)
	case key == platform.KeyDelete:
		replace(from, max(from+1, to))
	case key == platform.KeyLeft:
		*at = caret{true, len(letters) - max(0, min(from, to-1))}
	case key == platform.KeyRight:
		*at = caret{true, max(0, len(letters)-max(from+1, to))}
	case key == platform.KeyHome:
		*at = caret{true, len(letters)}
	case key == platform.KeyEnd:
		*at = caret{true, 0}
	case event.Chord == Ctrl(platform.KeyA):
		*at = caret{}
	default:
		return key == platform.KeySpace
	}
	return true
}

// shown returns the lines that fit, which include the caret's if there is one.
func (f *field) shown(font *text.Font, width int, at caret) string {
	letters := []rune(*f.value)
	split := len(letters) - min(at.after, len(letters))
	words, before := *f.value, 0
	if at.placed {
		words, before = string(letters[:split])+caretMark+string(letters[split:]), len(string(letters[:split]))
	}
	if f.lines == 1 {
		for at.placed && font.Width(words[:before+1]) > width-8 {
			skip := len(string([]rune(words)[:1]))
			words, before = words[skip:], before-skip
		}
		return Cut(font, words, width)
	}
	var lines []string
	for rest := words; rest != "" && (len(lines) < f.lines || len(words)-len(rest) <= before); {
		var line string
		line, rest = font.Break(rest, width)
		lines = append(lines, line)
	}
	return strings.Join(lines[max(0, len(lines)-f.lines):], "\n")
}

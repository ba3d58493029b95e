package paint

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"threeroads/internal/palette"
)

// MaxSourceSide is the most pixels that a side of a source sprite may have.
const MaxSourceSide = 512

// ParseSprites reads a sprite source; file names it in errors.
//
// "# name" starts a sprite, and the lines after it are its rows: '.' is
// transparent, and any other character is a palette key. "# name = other",
// followed by any of "flip", "swap FROM TO" and "shift DX DY", derives a sprite
// from an earlier one in the file. Blank lines and lines that start with "//" are skipped.
func ParseSprites(file, text string) (map[string]*Layer, error) {
	parser := sourceParser{sprites: map[string]*Layer{}}
	for line := range strings.Lines(text) {
		parser.line++
		if err := parser.read(strings.TrimSpace(line)); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, parser.line, err)
		}
	}
	if err := parser.finish(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", file, parser.line, err)
	}
	return parser.sprites, nil
}

type sourceParser struct {
	sprites map[string]*Layer
	line    int
	name    string // the sprite whose rows are being read, if any
	rows    []string
}

func (p *sourceParser) read(line string) error {
	switch {
	case line == "" || strings.HasPrefix(line, "//"):
		return nil
	case line[0] == '#':
		if err := p.finish(); err != nil {
			return err
		}
		return p.readHeading(strings.Fields(line[1:]))
	case p.name == "":
		return errors.New(`a row of pixels needs a "# name" line above it`)
	}
	if err := checkKeys(strings.ReplaceAll(line, ".", "")); err != nil {
		return err
	}
	if len(line) > MaxSourceSide || len(p.rows) == MaxSourceSide {
		return fmt.Errorf("%s is over %d pixels a side", p.name, MaxSourceSide)
	}
	if len(p.rows) > 0 && len(line) != len(p.rows[0]) {
		return fmt.Errorf("this row of %s is %d wide, but its first is %d", p.name, len(line), len(p.rows[0]))
	}
	p.rows = append(p.rows, line)
	return nil
}

func (p *sourceParser) readHeading(words []string) error {
	switch {
	case len(words) > 0 && p.sprites[words[0]] != nil:
		return fmt.Errorf("sprite %q is defined twice", words[0])
	case len(words) == 1:
		p.name = words[0]
		return nil
	case len(words) < 3 || words[1] != "=":
		return errors.New(`expected "# name" or "# name = other ..."`)
	case p.sprites[words[2]] == nil:
		return fmt.Errorf("no sprite above is named %q", words[2])
	}
	styles, err := parseStyles(words[3:])
	if err != nil {
		return err
	}
	p.sprites[words[0]] = p.sprites[words[2]].With(styles...)
	return nil
}

// finish turns the rows read so far into a sprite.
func (p *sourceParser) finish() error {
	if p.name == "" {
		return nil
	}
	if len(p.rows) == 0 {
		return fmt.Errorf("sprite %q has no rows", p.name)
	}
	sprite := newLayer(nil, len(p.rows[0]), len(p.rows))
	for y, row := range p.rows {
		for x, key := range row {
			if key != '.' {
				sprite.Dot(x, y, Color(key))
			}
		}
	}
	p.sprites[p.name] = sprite
	p.name, p.rows = "", nil
	return nil
}

func parseStyles(words []string) ([]Style, error) {
	var styles []Style
	for len(words) > 0 {
		switch {
		case words[0] == "flip":
			styles, words = append(styles, Flip), words[1:]
		case words[0] == "swap" && len(words) >= 3 && len(words[1]) == len(words[2]):
			if err := checkKeys(words[1] + words[2]); err != nil {
				return nil, err
			}
			styles, words = append(styles, Swap(words[1], words[2])), words[3:]
		case words[0] == "shift" && len(words) >= 3:
			dx, errX := strconv.Atoi(words[1])
			dy, errY := strconv.Atoi(words[2])
			if errX != nil || errY != nil {
				return nil, errors.New("shift needs two whole numbers")
			}
			styles, words = append(styles, Shift(dx, dy)), words[3:]
		default:
			return nil, fmt.Errorf(`expected "flip", "swap FROM TO" (of equal length) or "shift DX DY" at %q`, words[0])
		}
	}
	return styles, nil
}

func checkKeys(keys string) error {
	for _, key := range keys {
		if _, ok := palette.Color(key); !ok {
			return fmt.Errorf("%q is not in the palette", key)
		}
	}
	return nil
}

func validName(name string) bool { return name != "" && !strings.ContainsFunc(name, unicode.IsSpace) }

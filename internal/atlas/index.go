package atlas

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// An index has one record a line:
//
//	page NAME W H
//	sprite NAME X Y W H
//	font NAME HEIGHT LINE_HEIGHT
//	glyph FONT X Y W H CODE_POINT LEFT TOP ADVANCE

// parseIndex adds the records of the newest page.
func (a *Atlas) parseIndex(file, text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := a.parseRecord(strings.TrimSpace(line)); err != nil {
			return fmt.Errorf("%s:%d: %w", file, number, err)
		}
	}
	return nil
}

func (a *Atlas) parseRecord(line string) error {
	kind, line, _ := strings.Cut(line, " ")
	name, line, _ := strings.Cut(line, " ")
	n := make([]int, 0, 8)
	for field := range strings.FieldsSeq(line) {
		value, err := strconv.Atoi(field)
		if err != nil {
			return fmt.Errorf("%q is not a number", field)
		}
		n = append(n, value)
	}
	page := len(a.Pages) - 1
	switch {
	case kind == "page" && len(n) == 2:
		a.Pages[page].W, a.Pages[page].H = n[0], n[1]
	case kind == "sprite" && len(n) == 4:
		if other, taken := a.sprites[name]; taken {
			return fmt.Errorf("sprite %q is already on page %s", name, a.Pages[other[0].Page].Name)
		}
		a.sprites[name] = []Frame{{page, n[0], n[1], n[2], n[3]}}
	case kind == "font" && len(n) == 2:
		a.fonts[name] = &Font{Height: n[0], LineHeight: n[1], Glyphs: make(map[rune]Glyph, 400)}
	case kind == "glyph" && len(n) == 8:
		font, err := a.Font(name)
		if err != nil {
			return err
		}
		font.Glyphs[rune(n[4])] = Glyph{Frame{page, n[0], n[1], n[2], n[3]}, n[5], n[6], n[7]}
	default:
		return errors.New("not a page, sprite, font or glyph record")
	}
	return nil
}

package atlas

import "fmt"

// Glyph is one character's picture and spacing. A space has an empty frame.
type Glyph struct {
	Frame
	Left, Top int // from the pen, which is at the top of the line, to the frame's top left corner
	Advance   int // how far the pen then moves right
}

// Font is a set of glyphs, all on one page.
type Font struct {
	Height     int // from the top of the line to the baseline
	LineHeight int // from one line to the next
	Glyphs     map[rune]Glyph
}

// Font finds a font by name.
func (a *Atlas) Font(name string) (*Font, error) {
	font, ok := a.fonts[name]
	if !ok {
		return nil, fmt.Errorf("no font is named %q", name)
	}
	return font, nil
}

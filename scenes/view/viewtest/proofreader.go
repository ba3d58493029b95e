package viewtest

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/atlas"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/platform"
	"threeroads/resources"
)

// Proofreader finds the letters and panels among the quads that are drawn, whatever code drew them.
type Proofreader struct {
	page   image.Point            // the size of the fonts' page
	glyphs map[image.Point]letter // by their place on it
	panel  image.Rectangle        // likewise

	letters []letter
	panels  []image.Rectangle
	faults  []string
}

type letter struct {
	character rune
	box       image.Rectangle
	small     bool
}

// NewProofreader knows the shipped fonts.
func NewProofreader(tb testing.TB) *Proofreader {
	index := gfxtest.Must(atlas.Load(resources.Atlas))(tb)
	panel := gfxtest.Must(index.Frames("panel"))(tb)[0]
	page := index.Pages[panel.Page]
	p := &Proofreader{page: image.Pt(page.W, page.H), glyphs: map[image.Point]letter{}, panel: gfx.Box(panel.X, panel.Y, panel.W, panel.H)}
	for _, name := range []string{"display_plain", "body", "display_plain_large", "body_large"} {
		for character, glyph := range gfxtest.Must(index.Font(name))(tb).Glyphs {
			p.glyphs[image.Pt(glyph.X, glyph.Y)] = letter{character, gfx.Box(0, 0, glyph.W, glyph.H), !strings.HasSuffix(name, "large")}
		}
	}
	return p
}

// Reset forgets what has been drawn.
func (p *Proofreader) Reset() { p.letters, p.panels, p.faults = p.letters[:0], p.panels[:0], nil }

// See takes what a [platform.Graphics] is given to draw. What is dimmed or covered from edge to edge is no longer read.
func (p *Proofreader) See(texture platform.Texture, quads []platform.Quad) {
	round := func(x, y float32) image.Point {
		return image.Pt(int(math.Round(float64(x))), int(math.Round(float64(y))))
	}
	onPage := func(v platform.Vertex) image.Point { return round(v.U*float32(p.page.X), v.V*float32(p.page.Y)) }
	for _, quad := range quads {
		to := image.Rectangle{Min: round(quad[0].X, quad[0].Y), Max: round(quad[2].X, quad[2].Y)}
		from := image.Rectangle{Min: onPage(quad[0]), Max: onPage(quad[2])}
		switch glyph, known := p.glyphs[from.Min]; {
		case to == gfx.Screen():
			p.Reset()
		case texture == platform.White || from.Empty() || !from.In(image.Rectangle{Max: p.page}):
		case from.Min == p.panel.Min && from.In(p.panel):
			p.panels = append(p.panels, to)
		case from.Max == p.panel.Max && from.In(p.panel):
			p.closePanel(to.Max)
		case known && from.Dx() == glyph.box.Dx() && from.Dy() <= glyph.box.Dy() && to.Dx()%from.Dx() == 0 && to.Dx()*from.Dy() == to.Dy()*from.Dx():
			scale := to.Dx() / from.Dx()
			p.read(letter{glyph.character, image.Rectangle{Max: glyph.box.Max.Mul(scale)}.Add(to.Min), glyph.small})
		}
	}
}

func (p *Proofreader) closePanel(corner image.Point) {
	panel := &p.panels[len(p.panels)-1]
	panel.Max = corner
	if i := slices.IndexFunc(p.letters, func(l letter) bool { return l.box.Overlaps(*panel) }); i >= 0 {
		p.fault("is under a panel", i)
	}
}

func (p *Proofreader) read(next letter) {
	overlaps := slices.ContainsFunc(p.letters, func(l letter) bool { return l.box.Overlaps(next.box) })
	p.letters = append(p.letters, next)
	switch last := len(p.letters) - 1; {
	case overlaps:
		p.fault("is on another letter", last)
	case !next.box.In(gfx.Screen()):
		p.fault("leaves the screen", last)
	case slices.ContainsFunc(p.panels, func(panel image.Rectangle) bool { return next.box.Overlaps(panel) && !next.box.In(panel.Inset(1)) }):
		p.fault("crosses a panel's edge", last)
	}
}

func (p *Proofreader) fault(what string, last int) {
	p.faults = append(p.faults, fmt.Sprintf("the end of %q %s, at %v", spell(p.letters[max(0, last-15):last+1]), what, p.letters[last].box.Min))
}

func spell(letters []letter) (words string) {
	for _, l := range letters {
		words += string(l.character)
	}
	return strings.ToUpper(words)
}

// Fault describes the first letter that could not be read, or is empty.
func (p *Proofreader) Fault() string {
	if len(p.faults) == 0 {
		return ""
	}
	return p.faults[0]
}

// Small spells the letters that were drawn at the usual size, and not at the larger.
func (p *Proofreader) Small() string {
	return spell(slices.DeleteFunc(slices.Clone(p.letters), func(l letter) bool { return !l.small }))
}

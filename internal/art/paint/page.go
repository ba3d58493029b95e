package paint

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// Page collects what one painter makes for one texture of the atlas. Mistakes,
// such as an unknown sprite, are kept for Err, so that painters need not check each stroke.
type Page struct {
	Sprites map[string]*Layer // what will be packed
	Fonts   []Font
	Terrain []string // the sprites that Tiled shows as this page's tileset, in tile order

	sources map[string]*Layer
	errs    map[string]error
}

// Font is a set of painted glyphs. See atlas.Font for the measures.
type Font struct {
	Name               string
	Height, LineHeight int
	Glyphs             []Glyph
}

// Glyph is one painted character. See atlas.Glyph for the measures.
type Glyph struct {
	Rune               rune
	Picture            *Layer
	Left, Top, Advance int
}

// NewPage starts an empty page whose painter may stamp any of the sources.
func NewPage(sources map[string]*Layer) *Page {
	return &Page{Sprites: map[string]*Layer{}, sources: sources, errs: map[string]error{}}
}

// Layer returns a new transparent layer.
func (p *Page) Layer(w, h int) *Layer { return newLayer(p, w, h) }

// Strip returns a new layer that wraps from side to side, so that it tiles
// without a seam. Keep w a multiple of 4, the period of the dither.
func (p *Page) Strip(w, h int) *Layer {
	strip := p.Layer(w, h)
	strip.wraps = true
	return strip
}

// Sprite returns a copy of a sprite of this page, or of any page's source sprite.
func (p *Page) Sprite(name string) *Layer {
	sprite, ok := p.Sprites[name]
	if !ok {
		sprite, ok = p.sources[name]
	}
	if !ok {
		p.errs[name] = fmt.Errorf("no sprite is named %q", name)
		return p.Layer(1, 1)
	}
	clone := p.Layer(sprite.W, sprite.H)
	copy(clone.pixels.Pix, sprite.pixels.Pix)
	return clone
}

// Add puts a layer on the page as a sprite.
func (p *Page) Add(name string, l *Layer) {
	switch {
	case !validName(name):
		p.errs[name] = fmt.Errorf("sprite name %q is empty or has spaces", name)
	case p.Sprites[name] != nil:
		p.errs[name] = fmt.Errorf("sprite %q is made twice", name)
	}
	p.Sprites[name] = l
}

// AddFrames adds name_0, name_1... up to count, each painted by frame.
func (p *Page) AddFrames(name string, count int, frame func(i int) *Layer) {
	for i := range count {
		p.Add(name+"_"+strconv.Itoa(i), frame(i))
	}
}

// Err reports every mistake made so far.
func (p *Page) Err() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(p.errs)) {
		errs = append(errs, p.errs[name])
	}
	return errors.Join(errs...)
}

// Sources lists the source sprites of every page, in order.
func (p *Page) Sources() []string { return slices.Sorted(maps.Keys(p.sources)) }

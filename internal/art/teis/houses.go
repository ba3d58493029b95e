package teis

import (
	"math"
	"strings"

	"threeroads/internal/art/paint"
)

// Measures of a house, in pixels.
const (
	floorHeight = 32
	roofHeight  = 20
	eaves       = 3               // the roof's overhang at each side
	wallTop     = roofHeight + 6  // below the top of the chimney
	bayWidth    = 12              // of one window of a gallery
	wetDepth    = floorHeight + 4 // how far a house's reflection reaches across the street
)

// house is a granite facade built from modules.
type house struct {
	width int
	// floors are ground first. D is a door; W and w are lit and dark windows; G, C
	// and g are lit, curtained and dark bays of a glazed gallery. A space is bare wall.
	floors   []string
	limewash paint.Color // Erase leaves the stone bare
	chimney  int         // from the wall's left
	awning   bool
	slate    bool   // in place of tiles
	joinery  string // four palette keys, dark to light, in place of green doors and shutters
}

// addBuilding adds a facade with its lit glass, NAME_glass, and its reflection in wet stone, NAME_wet.
func addBuilding(p *paint.Page, name string, l *paint.Layer) {
	p.Add(name, l)
	p.Add(name+"_wet", reflection(p, l))
	addGlass(p, name)
}

// paintHouses adds the houses of the title screen.
func paintHouses(p *paint.Page) {
	for name, h := range map[string]house{
		"teis_house_stone":   {width: 78, floors: []string{"wDw", "WwW"}, chimney: 20},
		"teis_house_gallery": {width: 78, floors: []string{"wDW", "GGCGg", "gGGgg"}, chimney: 14},
		"teis_house_white":   {width: 64, floors: []string{"WD", "wW"}, limewash: paint.Mix('7', 'f', .5), chimney: 14},
		"teis_shop":          {width: 88, floors: []string{"WDW", "gCGGGC"}, chimney: 60, awning: true},
	} {
		addBuilding(p, name, h.draw(p))
	}
	p.AddFrames("teis_smoke", 6, func(i int) *paint.Layer { // white, to be tinted
		l := p.Layer(14, 10)
		l.Oval(6.5, 4.5, 2+float64(i)*.9, 1.7+float64(i)*.6, paint.White)
		return l
	})
}

func (h house) draw(p *paint.Page) *paint.Layer {
	l := p.Layer(h.width+2*eaves, wallTop+floorHeight*len(h.floors)-2)
	h.wall(l)
	for n, floor := range h.floors {
		y := l.H - floorHeight*(n+1) + 2
		if strings.ContainsAny(floor, "GCg") {
			gallery(l, floor, y)
		} else {
			h.openings(l, floor, y)
		}
	}
	if h.awning {
		for x := eaves + 4; x < h.width-8; x += paint.TileSize {
			l.Sprite("awning", x, l.H-33)
		}
		l.Rect(eaves+4, l.H-23, h.width-8, 3, paint.Alpha('1', .3))
	}
	h.roof(l)
	return l
}

func (h house) wall(l *paint.Layer) {
	height := l.H - wallTop
	l.Tiles("granite_", "0012", eaves, wallTop, h.width, height)
	if h.limewash != paint.Erase {
		l.Rect(eaves+5, wallTop, h.width-10, height-8, h.limewash)
		for y := wallTop; y < l.H-8; y += paint.TileSize { // corner stones
			l.Tiles("granite_", "0", eaves, y, 9, 8)
			l.Tiles("granite_", "0", eaves+h.width-9, y, 9, 8)
		}
	}
	l.Rect(eaves, l.H-5, h.width, 5, paint.Alpha('l', .3))
	l.Rect(eaves+h.width-2, wallTop, 2, height, paint.Alpha('2', .55))
	l.Rect(eaves, wallTop, h.width, 5, paint.Alpha('2', .5))
}

func (h house) openings(l *paint.Layer, floor string, y int) {
	painted := paint.Swap("klmn"[:len(h.joinery)], h.joinery)
	for i, module := range floor {
		x := eaves + h.width*(2*i+1)/(2*len(floor))
		if module == ' ' {
			continue
		}
		if module == 'D' {
			l.Sprite("door", x-10, y, painted)
			continue
		}
		l.Sprite(map[rune]string{'W': "window_lit", 'w': "window_dark"}[module], x-10, y+3, painted)
		if paint.Pick([]bool{true, true, false}, x, y) {
			l.Sprite("geranium", x-4, y+19)
		}
	}
}

func gallery(l *paint.Layer, bays string, y int) {
	span := bayWidth * len(bays)
	left := (l.W - span) / 2
	l.Rect(left+2, y+2, span+1, floorHeight, paint.Alpha('2', .5))
	for i, bay := range bays {
		l.Sprite(map[rune]string{'G': "gallery_lit", 'C': "gallery_curtain", 'g': "gallery_dark"}[bay], left+bayWidth*i, y)
	}
	l.Rect(left-1, y-2, span+2, 2, '8')
	l.Rect(left-1, y+28, span+2, 2, '6')
	for x := left + 1; x < left+span; x += 11 { // corbels
		l.Rect(x, y+30, 2, 3, 'j')
	}
}

func (h house) roof(l *paint.Layer) {
	const ridge = wallTop - roofHeight
	roof, w := l.Blank(), float64(l.W)
	roof.Tiles("roof_", "00012", 0, ridge, l.W, roofHeight)
	roof.Poly(paint.Points(0, wallTop-3, 0, ridge-1, 13, ridge-1), paint.Erase) // hipped ends
	roof.Poly(paint.Points(w, wallTop-3, w, ridge-1, w-13, ridge-1), paint.Erase)
	roof.ShadePoly(paint.Points(w-13, ridge, w, wallTop-3, w, wallTop, w-8, wallTop), paint.Alpha('q', .5))
	roof.Rim('U', paint.Top)
	roof.Rim('q', paint.Bottom|paint.Right)
	if h.slate {
		roof = roof.With(paint.Swap("Utscbqrd", "65432134"))
	}
	l.Draw(roof, 0, 0)
	l.Rect(eaves-1, wallTop, h.width+2, 1, 'j')
	l.Sprite("chimney", eaves+h.chimney, 0)
}

// reflection is a facade upside down, wobbling, and fading away from its foot.
func reflection(p *paint.Page, facade *paint.Layer) *paint.Layer {
	l := p.Layer(facade.W, wetDepth)
	for y := range l.H {
		wobble, strength := paint.Round(math.Sin(float64(y)*1.3)*1.4), .34*(1-float64(y)/wetDepth)
		for x := range l.W {
			l.Dot(x, y, paint.Alpha(facade.At(x+wobble, facade.H-1-y*5/4), strength))
		}
	}
	return l
}

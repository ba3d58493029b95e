package teis

import (
	"maps"
	"strings"

	"threeroads/internal/art/paint"
)

// Measures of a picture of the story, in pixels.
const (
	taleWidth  = 480
	taleHeight = 200
	taleStreet = 160 // the row that its houses stand on

	screenHeight = 270
)

// PaintTales makes the pictures of the opening and the ending, out of the town's own sprites.
func PaintTales(p *paint.Page) {
	Paint(p)
	PaintStreets(p)
	for name, draw := range map[string]func(*paint.Page) tale{
		"town": wetTown, "procession": procession, "bells": theft, "you": volunteer,
		"peal": peal, "retreat": retreat, "bus": fullBus, "sunrise": sunrise, "home": homecoming,
	} {
		p.Add("tale_"+name, draw(p).Layer)
	}
	taleFigures(p)
	p.Terrain = nil
	maps.DeleteFunc(p.Sprites, func(name string, _ *paint.Layer) bool { return !strings.HasPrefix(name, "tale_") })
}

// tale is a picture being staged, back to front.
type tale struct {
	*paint.Layer
	page  *paint.Page
	light paint.Style // on scenery
}

// newTale starts with the sky of a wet dusk, or of a clear dawn.
func newTale(p *paint.Page, dawn bool) tale {
	t := tale{p.Layer(taleWidth, taleHeight), p, paint.Tint(paint.RGB(160, 172, 222))}
	t.Fill('2')
	if dawn {
		t.light = paint.Tint(paint.RGB(255, 226, 216))
		t.Gradient(0, 124, paint.BlendRamp("BRSTUz"))
		t.Sprite("teis_clouds_far", 0, 14, paint.Recolor(func(c paint.Color) paint.Color { return paint.Mix(c, 'U', .6) }))
		return t
	}
	t.Tiles("teis_sky", "", 0, 0, taleWidth, 120)
	t.Sprite("teis_clouds_far", 0, 40)
	t.Sprite("teis_clouds_near", 0, 0)
	return t
}

// spiritTower stands the tower on its hill, with the summit in column x and the hill's foot on row foot.
func (t tale) spiritTower(x, foot int) {
	t.Glow(float64(x), float64(foot-124), 56, 56, 'C', .4, 6)
	t.Stand("teis_mount", x, foot)
	t.Stand("teis_tower", x, foot-98)
}

// street paves the foreground, and lines it with buildings by the columns of their middles.
func (t tale) street(buildings ...placed) {
	t.Tiles("paving_", "00112", 0, taleStreet, taleWidth, taleHeight-taleStreet, t.light)
	t.Rect(0, taleStreet, taleWidth, 3, paint.Alpha('1', .35))
	for _, b := range buildings {
		t.Stand(b.name, b.x, taleStreet, t.light)
		t.Stand(b.name+"_wet", b.x, taleStreet+wetDepth, t.light)
		t.Stand(b.name+"_glass", b.x, taleStreet)
		t.Glow(float64(b.x), taleStreet-22, 44, 32, 'o', .16, 5)
	}
}

type placed struct {
	name string
	x    int
}

func (t tale) scenery(name string, feet ...float64) {
	for _, at := range paint.Points(feet...) {
		t.Stand(name, int(at.X), int(at.Y), t.light)
	}
}

func (t tale) lamp(x, y int) {
	t.Glow(float64(x), float64(y-4), 56, 26, 'o', .4, 6)
	t.Stand("teis_shimmer_0", x, y+22)
	t.Stand("lamp", x, y)
	t.Glow(float64(x), float64(y-30), 20, 20, 'o', .45, 5)
}

func (t tale) person(name string, x, y int, styles ...paint.Style) {
	t.Oval(float64(x), float64(y-1), 7, 2.4, paint.Alpha('1', .45))
	t.Stand(name, x, y, styles...)
}

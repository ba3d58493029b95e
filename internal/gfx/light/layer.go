package light

import (
	"image"

	"threeroads/internal/gfx"
)

// neutral is the light that leaves a colour as it is. More than this brightens it.
const neutral = 128

// Neutral returns the ambient light that changes nothing.
func Neutral() gfx.Color { return gfx.Color{R: neutral, G: neutral, B: neutral, A: 255} }

// Layer lights part of a picture. A frame calls Reset, then Add for each pool, then Draw.
type Layer struct {
	canvas      *gfx.Canvas
	glows       Glows
	land, light gfx.Target

	ambient gfx.Color
	pools   []Pool
}

// NewLayer returns a layer that draws on a canvas.
func NewLayer(canvas *gfx.Canvas, glows Glows) (*Layer, error) {
	land, err := canvas.NewTarget()
	if err != nil {
		return nil, err
	}
	light, err := canvas.NewTarget()
	if err != nil {
		return nil, err
	}
	return &Layer{canvas: canvas, glows: glows, land: land, light: light, pools: make([]Pool, 0, 256)}, nil
}

// Reset leaves only an ambient fill.
func (l *Layer) Reset(ambient gfx.Color) { l.ambient, l.pools = ambient, l.pools[:0] }

// Add adds a pool of light.
func (l *Layer) Add(pool Pool) { l.pools = append(l.pools, pool) }

// Draw lays what drawLand draws over the picture, lit. What shows through its gaps, the sky, stays unlit.
// Whatever drawShapes draws joins the pools in the light layer.
func (l *Layer) Draw(drawLand, drawShapes func()) {
	c := l.canvas
	picture := c.SetTarget(l.light)
	c.Clear(l.ambient)
	for _, pool := range l.pools {
		l.glows.Draw(c, pool)
	}
	drawShapes()

	c.SetTarget(l.land)
	c.Clear(gfx.Color{})
	drawLand()

	// The product goes in the light's opaque target: the land's colours already have their alpha multiplied in.
	c.SetTarget(l.light)
	c.DrawTarget(l.land, gfx.Style{Blend: gfx.Multiply})

	// The land blacks out what it hides, and the product is added twice: that is what makes 128 neutral.
	c.SetTarget(picture)
	c.DrawTarget(l.land, gfx.Style{Tint: gfx.RGB(0)})
	c.DrawTarget(l.light, gfx.Style{Blend: gfx.Add})
	c.DrawTarget(l.light, gfx.Style{Blend: gfx.Add})
}

// Tint returns the colour to tint what stands at a point. No part of it is below floor, so nothing is lost in the dark.
func (l *Layer) Tint(feet image.Point, floor uint8) gfx.Color {
	red, green, blue := l.at(feet)
	// Dim light adds five eighths of itself to the floor, and neutral light leaves any colour whole.
	part := func(light float64) uint8 { return uint8(min(255, max(float64(floor)+light*5/8, light*255/neutral))) }
	return gfx.Color{R: part(red), G: part(green), B: part(blue), A: 255}
}

// Excess returns the light at a point beyond neutral, which no tint can give. A sprite that is drawn with
// [Layer.Tint], and then added in this colour, is as bright as the land there.
func (l *Layer) Excess(at image.Point) gfx.Color {
	red, green, blue := l.at(at)
	part := func(light float64) uint8 { return uint8(min(255, max(0, light-neutral)*255/neutral)) }
	return gfx.Color{R: part(red), G: part(green), B: part(blue), A: 255}
}

func (l *Layer) at(p image.Point) (red, green, blue float64) {
	red, green, blue = float64(l.ambient.R), float64(l.ambient.G), float64(l.ambient.B)
	for _, pool := range l.pools {
		strength := pool.strengthAt(p)
		red += strength * float64(pool.Color.R)
		green += strength * float64(pool.Color.G)
		blue += strength * float64(pool.Color.B)
	}
	return red, green, blue
}

// AmbientTint returns the tint that darkens a sprite as the ambient light alone would.
func (l *Layer) AmbientTint() gfx.Color {
	part := func(light uint8) uint8 { return uint8(min(255, int(light)*255/neutral)) }
	return gfx.Color{R: part(l.ambient.R), G: part(l.ambient.G), B: part(l.ambient.B), A: 255}
}

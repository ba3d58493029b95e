package gfx

import (
	"image"
	"math"

	"threeroads/internal/platform"
)

// Box returns the rectangle with that top left and size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}

// Fill fills a box.
func (c *Canvas) Fill(box image.Rectangle, color Color) { c.Gradient(box, color, color, Over) }

// Gradient fills a box with colours that pass from top to bottom.
func (c *Canvas) Gradient(box image.Rectangle, top, bottom Color, blend Blend) {
	if !box.Overlaps(c.Visible()) {
		return
	}
	corners := [4]image.Point{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}}
	c.Quad(corners, [4]Color{top, top, bottom, bottom}, blend)
	if top == bottom { // given none of the texture, SDL's software renderer would fill it and ignore the blend mode
		quad := &c.quads[c.count-1]
		quad[1].U, quad[2].U, quad[2].V, quad[3].V = 1, 1, 1, 1
	}
}

// Quad fills four corners, given in order round the edge, each with its own colour: a beam, or a slice of a fan.
func (c *Canvas) Quad(corners [4]image.Point, colors [4]Color, blend Blend) {
	quad := c.next(nil, blend)
	for i, corner := range corners {
		at := corner.Sub(c.Corner)
		quad[i] = platform.Vertex{X: float32(at.X), Y: float32(at.Y), Color: platform.Color(colors[i])}
	}
}

// Outline draws the pixels just inside a box's edge.
func (c *Canvas) Outline(box image.Rectangle, color Color) {
	x, y, width, height := box.Min.X, box.Min.Y, box.Dx(), box.Dy()
	c.Fill(Box(x, y, width, 1), color)
	c.Fill(Box(x, y+height-1, width, 1), color)
	c.Fill(Box(x, y+1, 1, height-2), color)
	c.Fill(Box(x+width-1, y+1, 1, height-2), color)
}

// Line draws the pixels from one point to another, both included.
func (c *Canvas) Line(from, to image.Point, color Color, blend Blend) {
	span := to.Sub(from)
	steps := max(span.X, -span.X, span.Y, -span.Y)
	for step := range steps + 1 {
		share := float64(step) / float64(max(steps, 1))
		x, y := math.Round(float64(span.X)*share), math.Round(float64(span.Y)*share)
		c.Gradient(Box(from.X+int(x), from.Y+int(y), 1, 1), color, color, blend)
	}
}

// Oval fills an ellipse about a pixel, a row at a time, so that its edge is the same on every renderer.
func (c *Canvas) Oval(centre image.Point, radiusX, radiusY float64, color Color) {
	reach := int(math.Ceil(radiusY)) - 1
	for row := -reach; row <= reach; row++ {
		height := float64(row) / radiusY
		half := int(radiusX*math.Sqrt(1-height*height) + 0.5)
		c.Fill(Box(centre.X-half, centre.Y+row, 2*half, 1), color)
	}
}

// Shadow draws the contact shadow of something that stands at feet and is twice radius wide.
func (c *Canvas) Shadow(feet image.Point, radius int, color Color) {
	const flatness = 0.36 // height over width
	c.Oval(feet.Sub(image.Pt(0, 1)), float64(radius), max(2, float64(radius)*flatness), color)
}

// NineSlice draws a sprite over a box, keeping a border of that many pixels unstretched.
func (c *Canvas) NineSlice(sprite *Sprite, box image.Rectangle, border int, style Style) {
	cuts := func(from, to int) [4]int { return [4]int{from, from + border, to - border, to} }
	fromX, fromY := cuts(0, sprite.Size.X), cuts(0, sprite.Size.Y)
	toX, toY := cuts(box.Min.X, box.Max.X), cuts(box.Min.Y, box.Max.Y)
	for row := range 3 {
		for column := range 3 {
			part := sprite.Part(image.Rect(fromX[column], fromY[row], fromX[column+1], fromY[row+1]))
			c.Stretch(&part, image.Rect(toX[column], toY[row], toX[column+1], toY[row+1]), style)
		}
	}
}

// Repeat draws a sprite at a point, and again every period pixels to its left and right, right across the screen.
func (c *Canvas) Repeat(sprite *Sprite, at image.Point, period int, style Style) {
	// The leftmost copy that shows is the first whose right edge is past the screen's left.
	at.X = c.Corner.X + 1 + Wrap(at.X+sprite.Size.X-c.Corner.X-1, period) - sprite.Size.X
	for ; at.X < c.Corner.X+Width; at.X += period {
		c.Draw(sprite, at, style)
	}
}

// Wrap returns value modulo period, from 0 up to period, for negative values too.
func Wrap(value, period int) int { return (value%period + period) % period }

package gfx

import (
	"image"

	"threeroads/internal/platform"
)

// Blend is how drawn pixels combine with those beneath.
type Blend = platform.Blend

// The blend modes.
const (
	Over     = platform.BlendAlpha
	Add      = platform.BlendAdd
	Multiply = platform.BlendMultiply
)

// Style is how a sprite is drawn. The zero Style draws it as it is.
type Style struct {
	Tint  Color   // multiplies its colours and opacity; the zero colour is no tint
	Fade  float32 // from 0, as opaque as it is, to 1, invisible
	Blend Blend
	Flip  bool  // mirrored left to right, before any turn
	Turns uint8 // quarter turns clockwise. They cost a quad a pixel, so paint what a crowd needs
	Flash bool  // a white silhouette. It costs several calls, so keep it for what has just been hit
}

// Draw draws a sprite with its top left at a point.
func (c *Canvas) Draw(sprite *Sprite, at image.Point, style Style) {
	c.Stretch(sprite, image.Rectangle{Min: at, Max: at.Add(style.Size(sprite))}, style)
}

// Stand draws a sprite with its bottom centre at feet.
func (c *Canvas) Stand(sprite *Sprite, feet image.Point, style Style) {
	c.Stretch(sprite, Standing(feet, style.Size(sprite)), style)
}

// Standing returns the box of a size whose bottom centre is at feet.
func Standing(feet, size image.Point) image.Rectangle {
	return Box(feet.X-size.X/2, feet.Y-size.Y, size.X, size.Y)
}

// Stretch draws a sprite over a box of any size.
func (c *Canvas) Stretch(sprite *Sprite, box image.Rectangle, style Style) {
	left, top := box.Min.X-c.Corner.X, box.Min.Y-c.Corner.Y
	right, bottom := box.Max.X-c.Corner.X, box.Max.Y-c.Corner.Y
	if right <= 0 || bottom <= 0 || left >= Width || top >= Height {
		return
	}
	if style.Flash {
		c.silhouette(sprite, box, style, Outline{Color: White()})
		return
	}
	if style.Turns%4 != 0 {
		c.turned(sprite, box, style)
		return
	}
	tint := platform.Color(style.Tint.Or(White()))
	if style.Fade > 0 {
		tint.A = uint8(float32(tint.A) * max(0, 1-style.Fade))
	}
	u0, u1 := sprite.left, sprite.right
	if style.Flip {
		u0, u1 = sprite.right, sprite.mirroredLeft
	}
	x0, y0, x1, y1 := float32(left), float32(top), float32(right), float32(bottom)
	quad := c.next(sprite.texture, style.Blend)
	// Field by field: whole vertices would be built on the stack and copied, which takes three times as long.
	quad[0].X, quad[0].Y, quad[0].Color, quad[0].U, quad[0].V = x0, y0, tint, u0, sprite.top
	quad[1].X, quad[1].Y, quad[1].Color, quad[1].U, quad[1].V = x1, y0, tint, u1, sprite.top
	quad[2].X, quad[2].Y, quad[2].Color, quad[2].U, quad[2].V = x1, y1, tint, u1, sprite.bottom
	quad[3].X, quad[3].Y, quad[3].Color, quad[3].U, quad[3].V = x0, y1, tint, u0, sprite.bottom
}

// Size is a sprite's size once it has been turned.
func (s Style) Size(sprite *Sprite) image.Point {
	if s.Turns%2 == 1 {
		return image.Pt(sprite.Size.Y, sprite.Size.X)
	}
	return sprite.Size
}

// turned draws a sprite pixel by pixel, because SDL's software renderer samples a turned quad wrongly.
func (c *Canvas) turned(sprite *Sprite, box image.Rectangle, style Style) {
	plain := Style{Tint: style.Tint, Fade: style.Fade, Blend: style.Blend}
	for i := range sprite.Size.X * sprite.Size.Y {
		at, size := image.Pt(i%sprite.Size.X, i/sprite.Size.X), sprite.Size
		c.speck = sprite.Part(Box(at.X, at.Y, 1, 1))
		if style.Flip {
			at.X = size.X - 1 - at.X
		}
		for range style.Turns {
			at, size = image.Pt(size.Y-1-at.Y, at.X), image.Pt(size.Y, size.X)
		}
		to := image.Rect(at.X*box.Dx()/size.X, at.Y*box.Dy()/size.Y, (at.X+1)*box.Dx()/size.X, (at.Y+1)*box.Dy()/size.Y)
		c.Stretch(&c.speck, to.Add(box.Min), plain)
	}
}

// Outline is a band round a sprite's shape. The zero Outline is none.
type Outline struct {
	Color Color
	Width int // pixels
}

// silhouette fills a sprite's shape, grown by an outline's width, with its colour.
// A tint can only darken, but adding white to a copy leaves the alpha alone.
func (c *Canvas) silhouette(sprite *Sprite, box image.Rectangle, style Style, outline Outline) {
	grown := box.Inset(-outline.Width).Intersect(c.Visible())
	if grown.Empty() {
		return
	}
	previous := c.SetTarget(c.scratch)
	c.Clear(Color{})
	for y := -outline.Width; y <= outline.Width; y++ {
		for x, reach := 0, outline.Width-max(y, -y); x <= 2*reach; x++ {
			c.Stretch(sprite, box.Add(image.Pt(x-reach, y)), Style{Flip: style.Flip, Turns: style.Turns})
		}
	}
	c.Gradient(grown, White(), White(), Add)
	c.SetTarget(previous)
	white := newSprite(c.scratch.texture, Screen().Size(), grown.Sub(c.Corner))
	c.Draw(&white, grown.Min, Style{Tint: outline.Color, Fade: style.Fade, Blend: style.Blend})
}

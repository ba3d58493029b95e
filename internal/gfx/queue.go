package gfx

import (
	"image"
	"slices"
)

// Queue holds sprites back, to draw them from the farthest to the nearest.
type Queue struct {
	sprites []queued
	order   []int64 // depth above, index below: plain numbers sort several times faster than structs
}

type queued struct {
	sprite  Sprite
	box     image.Rectangle
	style   Style
	outline Outline // drawn in place of the sprite
}

// Reserve makes room for some more sprites.
func (q *Queue) Reserve(sprites int) {
	q.sprites, q.order = slices.Grow(q.sprites, sprites), slices.Grow(q.order, sprites)
}

// Add queues a sprite at a depth, usually the y of its feet. Sprites of one depth keep their order.
func (q *Queue) Add(depth int, sprite *Sprite, box image.Rectangle, style Style) {
	q.order = append(q.order, int64(depth)<<32|int64(len(q.sprites)))
	q.sprites = append(q.sprites, queued{sprite: *sprite, box: box, style: style})
}

// AddOutline queues an outline for a sprite that is added next, edged with black to show against light and dark alike.
// It costs as much as two flashes.
func (q *Queue) AddOutline(depth int, sprite *Sprite, box image.Rectangle, style Style, outline Outline) {
	if outline.Width == 0 {
		return
	}
	for _, band := range [...]Outline{{RGB(0), outline.Width + 1}, outline} {
		q.Add(depth, sprite, box, style)
		q.sprites[len(q.sprites)-1].outline = band
	}
}

// Draw draws the sprites and empties the queue.
func (q *Queue) Draw(c *Canvas) {
	slices.Sort(q.order)
	for _, key := range q.order {
		if next := &q.sprites[uint32(key)]; next.outline.Width > 0 {
			c.silhouette(&next.sprite, next.box, next.style, next.outline)
		} else {
			c.Stretch(&next.sprite, next.box, next.style)
		}
	}
	q.sprites, q.order = q.sprites[:0], q.order[:0]
}

package gfx

import (
	"cmp"

	"threeroads/internal/platform"
)

// texture is one of the back end's textures, or the means to make it. That lets a game
// load while its window is still opening, and free pages that sprites still point into.
type texture struct {
	create func(platform.Graphics) (platform.Texture, error)
	handle platform.Texture
	exists bool
}

// Attach gives a canvas that was made without graphics its own, and makes the textures that were waiting for them.
func (c *Canvas) Attach(graphics platform.Graphics) error {
	c.graphics = graphics
	for _, t := range c.waiting {
		if err := c.realise(t); err != nil {
			return err
		}
	}
	c.waiting = nil
	return nil
}

// Err is the first failure to bring back a freed page. Its sprites are drawn as white boxes.
func (c *Canvas) Err() error { return c.err }

// realise makes a texture exist: at once, or as soon as there are graphics.
func (c *Canvas) realise(t *texture) (err error) {
	switch {
	case t.exists:
	case c.graphics == nil:
		c.waiting = append(c.waiting, t)
	default:
		t.handle, err = t.create(c.graphics)
		t.exists = err == nil
	}
	return err
}

// handle is what the back end calls a texture. No texture is white.
func (c *Canvas) handle(t *texture) platform.Texture {
	if t == nil {
		return platform.White
	}
	c.err = cmp.Or(c.err, c.realise(t))
	return t.handle
}

func (c *Canvas) free(t *texture) {
	if t.exists {
		c.Flush() // what is waiting may be drawn from it
		c.graphics.FreeTexture(t.handle)
		t.exists = false
	}
}

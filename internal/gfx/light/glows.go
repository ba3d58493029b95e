package light

import (
	"fmt"

	"threeroads/internal/gfx"
)

// Glows is the stepped radial sprite at several sizes, smallest first.
// Stretching the nearest size keeps its dithered seams close to one pixel.
type Glows []*gfx.Sprite

// LoadGlows finds the glow sprites.
func LoadGlows(sprites *gfx.Sprites) (Glows, error) {
	var glows Glows
	for _, radius := range []int{4, 8, 12, 16, 24, 32, 48, 64, 96, 128} {
		sprite, err := sprites.Sprite(fmt.Sprintf("glow_r%d", radius))
		if err != nil {
			return nil, err
		}
		glows = append(glows, sprite)
	}
	return glows, nil
}

// Draw adds a pool to the picture.
func (g Glows) Draw(c *gfx.Canvas, pool Pool) {
	if pool.Color.A == 0 {
		return
	}
	size := 0
	for size < len(g)-1 && g[size].Size.X < 2*pool.Reach.X {
		size++
	}
	c.Stretch(g[size], pool.Box(), gfx.Style{Tint: pool.Color, Blend: gfx.Add})
}

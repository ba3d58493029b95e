package paint

// TileSize is the side of a map tile, in pixels.
const TileSize = 16

// Style turns a sprite into a changed copy as it is stamped.
type Style func(*Layer) *Layer

// With returns the layer in the given styles, applied in order. It leaves l as it is.
func (l *Layer) With(styles ...Style) *Layer {
	for _, style := range styles {
		l = style(l)
	}
	return l
}

// Flip is the style that mirrors left and right.
func Flip(l *Layer) *Layer {
	flipped := l.Blank()
	for x, y := range l.Painted() {
		flipped.set(l.W-1-x, y, l.get(x, y))
	}
	return flipped
}

// Shift moves the picture inside its box.
func Shift(dx, dy int) Style {
	return func(l *Layer) *Layer { return l.Crop(-dx, -dy, l.W, l.H) }
}

// Recolor passes each painted pixel through change.
func Recolor(change func(Color) Color) Style {
	return func(l *Layer) *Layer {
		changed := l.Blank()
		for x, y := range l.Painted() {
			changed.Dot(x, y, change(l.At(x, y)))
		}
		return changed
	}
}

// Swap replaces each palette colour in from with the one at the same place in to.
func Swap(from, to string) Style {
	swaps := map[Color]Color{}
	for i, c := range Ramp(from) {
		swaps[fromNRGBA(c.NRGBA())] = Color(to[i])
	}
	return Recolor(func(c Color) Color {
		if swapped, ok := swaps[c]; ok {
			return swapped
		}
		return c
	})
}

// Solid makes a silhouette.
func Solid(c Color) Style { return Recolor(func(Color) Color { return c }) }

// Faded scales opacity by a, 0 to 1.
func Faded(a float64) Style { return Recolor(func(c Color) Color { return Alpha(c, a) }) }

// Tint multiplies by a colour, as a vertex colour does.
func Tint(by Color) Style {
	scale := func(a, b uint8) uint8 { return channel(float64(a) * float64(b) / 255) }
	return Recolor(func(c Color) Color {
		p, q := c.NRGBA(), by.NRGBA()
		p.R, p.G, p.B = scale(p.R, q.R), scale(p.G, q.G), scale(p.B, q.B)
		return fromNRGBA(p)
	})
}

// Sprite stamps a sprite with its top left corner at x, y.
func (l *Layer) Sprite(name string, x, y int, styles ...Style) {
	l.Draw(l.page.Sprite(name).With(styles...), x, y)
}

// Stand stamps a sprite with its feet at x, y.
func (l *Layer) Stand(name string, x, y int, styles ...Style) {
	sprite := l.page.Sprite(name).With(styles...)
	l.Draw(sprite, x-sprite.W/2, y-sprite.H)
}

// Tiles fills a box with the sprites stem+"0", stem+"1"..., one for each digit
// of variants; repeat a digit to make it commoner. With no variants it uses stem alone.
func (l *Layer) Tiles(stem, variants string, x, y, w, h int, styles ...Style) {
	for j := 0; j < h; j += TileSize {
		for i := 0; i < w; i += TileSize {
			name := stem
			if variants != "" {
				name += string(Pick([]rune(variants), x+i, y+j))
			}
			tile := l.page.Sprite(name).With(styles...)
			l.Draw(tile.Crop(0, 0, min(tile.W, w-i), min(tile.H, h-j)), x+i, y+j)
		}
	}
}

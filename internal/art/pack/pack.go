// Package pack lays a painted page out as one texture and writes the index that package atlas reads.
package pack

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"threeroads/internal/art/paint"
)

const (
	// MaxSide is the largest texture side that every graphics card takes.
	MaxSide = 2048
	// gap is the transparent space round each sprite, so that neighbours never bleed in.
	gap = 1
)

// Page packs a page's sprites and glyphs, and returns the texture and its index.
func Page(name string, page *paint.Page) (*paint.Layer, string, error) {
	names := slices.Sorted(maps.Keys(page.Sprites))
	var pictures []*paint.Layer
	for _, sprite := range names {
		pictures = append(pictures, page.Sprites[sprite])
	}
	for _, font := range page.Fonts {
		for _, glyph := range font.Glyphs {
			pictures = append(pictures, glyph.Picture)
		}
	}
	places, size := arrange(pictures)
	if size.X > MaxSide || size.Y > MaxSide {
		return nil, "", fmt.Errorf("the page needs %dx%d pixels, over the limit of %d a side", size.X, size.Y, MaxSide)
	}
	texture := page.Layer(size.X, size.Y)
	for picture, at := range places {
		texture.Draw(picture, at.X, at.Y)
	}

	box := func(l *paint.Layer) string { return fmt.Sprint(places[l].X, places[l].Y, l.W, l.H) }
	var index strings.Builder
	fmt.Fprintln(&index, "page", name, size.X, size.Y)
	for _, sprite := range names {
		fmt.Fprintln(&index, "sprite", sprite, box(page.Sprites[sprite]))
	}
	for _, font := range page.Fonts {
		fmt.Fprintln(&index, "font", font.Name, font.Height, font.LineHeight)
		for _, g := range font.Glyphs {
			fmt.Fprintln(&index, "glyph", font.Name, box(g.Picture), g.Rune, g.Left, g.Top, g.Advance)
		}
	}
	return texture, index.String(), nil
}

// arrange finds each picture a place, and returns the size that holds them all.
// The tallest go first, each as near the top as it fits.
func arrange(pictures []*paint.Layer) (map[*paint.Layer]image.Point, image.Point) {
	pictures = slices.Clone(pictures)
	slices.SortStableFunc(pictures, func(a, b *paint.Layer) int { return cmp.Or(b.H-a.H, b.W-a.W) })
	size := image.Pt(width(pictures), gap)
	floor := make([]int, size.X) // the first free row of each column
	places := map[*paint.Layer]image.Point{}
	for _, picture := range pictures {
		if _, placed := places[picture]; placed {
			continue
		}
		at := highestFit(floor, picture.W+gap)
		places[picture] = at
		for x := range picture.W + gap {
			floor[at.X+x] = at.Y + picture.H + gap
		}
		size.Y = max(size.Y, at.Y+picture.H+gap)
	}
	return places, size
}

// width doubles until the widest picture fits and the page comes out roughly square.
func width(pictures []*paint.Layer) int {
	area, widest := 0, 0
	for _, p := range pictures {
		area += (p.W + gap) * (p.H + gap)
		widest = max(widest, p.W+gap)
	}
	w := 64
	for w < widest || w*w*3/2 < area {
		w *= 2
	}
	return w
}

func highestFit(floor []int, w int) image.Point {
	best := image.Pt(0, slices.Max(floor[:w]))
	for x := 1; x+w <= len(floor); x++ {
		if floor[x] < floor[x-1] { // only the foot of a step can beat the column before it
			if y := slices.Max(floor[x : x+w]); y < best.Y {
				best = image.Pt(x, y)
			}
		}
	}
	return best
}

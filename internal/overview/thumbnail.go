package overview

import (
	"image"

	"golang.org/x/image/draw"

	"threeroads/internal/level"
)

// maxShrink keeps a thumbnail legible, and its cost the same whatever the size of the map.
const maxShrink = 4

// Thumbnail returns a picture of a size that shows a level round its start, under its sky.
func Thumbnail(lvl *level.Level, size image.Point) (*image.NRGBA, error) {
	s, err := newScene(lvl)
	if err != nil {
		return nil, err
	}
	if err := s.loadSky(lvl.Look); err != nil {
		return nil, err
	}
	picture := s.picture()
	whole := picture.Bounds.Size()
	span := size.Mul(max(1, min(maxShrink, whole.X/size.X, whole.Y/size.Y)))
	centre := whole.Div(2)
	if start := lvl.Start(); start != nil {
		centre = image.Point(start.Feet)
	}
	corner := func(centre, span, whole int) int {
		if span > whole {
			return (whole - span) / 2
		}
		return max(0, min(whole-span, centre-span/2))
	}
	at := image.Pt(corner(centre.X, span.X, whole.X), corner(centre.Y, span.Y, whole.Y))
	large, small := image.NewNRGBA(image.Rectangle{Min: at, Max: at.Add(span)}), image.NewNRGBA(image.Rectangle{Max: size})
	if err := picture.newPainter()(large); err != nil {
		return nil, err
	}
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	return small, nil
}

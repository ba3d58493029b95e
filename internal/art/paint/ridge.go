package paint

import "math"

// Skyline returns the height of each column of a line through hand-placed
// points, left to right. Its first entry is the column of the first point.
// Rough, about 0.14 for mountains, is how far the line strays between points.
func Skyline(points []Point, rough float64, seed int) []int {
	rnd := NewRand(seed)
	for range 3 {
		finer := []Point{points[0]}
		for i, b := range points[1:] {
			a := points[i]
			finer = append(finer, Point{(a.X + b.X) / 2, (a.Y+b.Y)/2 + rnd.Float(-rough, rough)*(b.X-a.X)}, b)
		}
		points = finer
	}
	var heights []int
	for i, b := range points[1:] {
		a := points[i]
		for x := math.Ceil(a.X); x < math.Ceil(b.X); x++ {
			heights = append(heights, Round(a.Y+(b.Y-a.Y)*(x-a.X)/(b.X-a.X)))
		}
	}
	return heights
}

// Ridge paints hills from their Skyline down to base. Unless lit is Erase, each
// summit gets a lit left face. On a strip, make the first and last points
// valleys of one height, a strip's width apart.
func (l *Layer) Ridge(points []Point, base int, shade, lit Color, rough float64, seed int) {
	hills, rnd := l.Blank(), NewRand(seed+1)
	heights, left := Skyline(points, rough, seed), int(math.Ceil(points[0].X))
	for i, y := range heights {
		hills.Rect(left+i, y, 1, base-y, shade)
	}
	for i := 1; lit != Erase && i < len(points)-1; i++ {
		before, peak, after := points[i-1], points[i], points[i+1]
		if peak.Y >= min(before.Y, after.Y) {
			continue
		}
		hills.litFace(before, peak, base, lit, rnd)
		for range 7 { // gullies on the lit side, crags on the dark one
			column := rnd.Int(int(math.Ceil(before.X)), int(after.X)-1)
			x, y, n := float64(column), float64(heights[column-left]+rnd.Int(4, 16)), rnd.Float(6, 15)
			side, c := 1.0, Mix(shade, lit, .4)
			if x < peak.X {
				side, c = -1, shade
			}
			hills.ShadePoly(Points(x, y, x+side*n, y+n, x+side*n*.4, y+n*.8, x-side, y+4), c)
		}
	}
	l.Draw(hills, 0, 0)
}

// litFace lights the slope left of a peak, as far as a spur that zigzags down from it.
func (l *Layer) litFace(valley, peak Point, base int, lit Color, rnd *Rand) {
	left, right, drift := int(valley.X), peak.X, 0.0
	for y := int(peak.Y) - 4; y < base; y++ {
		if y%5 == 0 {
			drift = Choose(rnd, -1.6, -1, .6, 1, 1.4)
		}
		if y > int(peak.Y) {
			right += drift
		}
		if y > int(valley.Y) {
			left += rnd.Int(0, 3)
		}
		l.ShadeRect(left, y, int(right)-left, 1, lit)
	}
}

// Boulder paints a faceted rock. The ramp is its outline, shade, face, top plane and top edge.
func (l *Layer) Boulder(x, y int, rx, ry float64, ramp []Color, seed int) {
	const corners = 9
	rnd := NewRand(seed)
	var hull [corners]Point
	for i := range hull {
		t := float64(i)*2*math.Pi/corners + rnd.Float(-.2, .2)
		hull[i] = Point{math.Cos(t) * rnd.Float(.88, 1.1), math.Sin(t) * rnd.Float(.88, 1.1)}
	}
	cx, cy := math.Ceil(rx*1.1)+2, math.Ceil(ry*1.1)+2
	facet := func(dx, dy float64) []Point {
		var points []Point
		for _, p := range hull {
			points = append(points, Point{cx + (p.X-dx)*rx, cy + (p.Y-dy)*ry})
		}
		return points
	}
	rock := newLayer(l.page, 2*int(cx), 2*int(cy))
	rock.Poly(facet(0, 0), ramp[1])
	rock.ShadePoly(facet(.24, .3), ramp[2])
	rock.ShadePoly(facet(.36, .95), ramp[3])
	rock.Rim(ramp[4], Top)
	rock.Rim(ramp[0], Right|Bottom)
	if rx > 11 { // big rocks are cracked
		rock.Line(cx+2, cy-ry*.3, cx, cy+2, ramp[1])
		rock.Line(cx, cy+2, cx+3, cy+ry*.5, ramp[1])
	}
	l.Draw(rock, x-int(cx), y-int(cy))
}

package level

import (
	"maps"
	"slices"

	"threeroads/internal/tiled"
)

// Tiled returns the object as a map holds it, under an ID.
func (o Object) Tiled(id int) tiled.Object {
	written := tiled.Object{ID: id, Name: o.Name, Class: o.Class}
	for _, name := range slices.Sorted(maps.Keys(o.Properties)) {
		written.Properties = append(written.Properties, tiled.Property{Name: name, Value: o.Properties[name]})
	}
	written.At = tiled.Point{X: float64(o.Feet.X - o.Width/2), Y: float64(o.Feet.Y - o.Height)}
	for _, point := range o.Route {
		written.Points = append(written.Points, tiled.Point{X: float64(point.X) - written.At.X, Y: float64(point.Y) - written.At.Y})
	}
	switch {
	case o.Loops:
		written.Shape = tiled.Polygon
	case len(o.Route) > 0:
		written.Shape = tiled.Polyline
	case o.Width == 0 && o.Height == 0:
		written.Shape = tiled.Dot
	default:
		written.Width, written.Height = float64(o.Width), float64(o.Height)
	}
	return written
}

package tower

import (
	"image"
	"slices"

	"threeroads/internal/level"
)

// haunt sets spectres on the rooms' routes. An arena's are all manned, and no
// other room gets a second spectre before each has one.
func (b *builder) haunt(parents []Parent) {
	var certain, first, second []level.Object
	for _, r := range b.layout.rooms {
		for i, points := range r.routes {
			switch {
			case len(points) == 0 || r.purpose == entrance || r.purpose == secret:
			case i == 1 && r.Sparks:
				b.Objects = append(b.Objects, r.walker("trap_spark", points))
			case r.purpose == arena:
				certain = append(certain, r.walker("", points))
			case i == 0:
				first = append(first, r.walker("", points))
			default:
				second = append(second, r.walker("", points))
			}
		}
	}
	shuffle(&b.random, first)
	shuffle(&b.random, second)
	spectres := slices.Concat(certain, first, second)
	spectres = spectres[:min(len(spectres), max(b.tier.Spectres, len(certain)))]
	for i := range spectres {
		spectres[i].Class = pick(&b.random, b.tier.Kinds)
	}
	// Breeding draws last, so that how the last floor went changes nothing else.
	for i, genes := range b.Genes.breed(&b.random, parents, len(spectres), b.tier.Vigour) {
		genes.write(spectres[i].Properties)
	}
	b.Objects = append(b.Objects, spectres...)
}

// walker is an object that goes to and fro between two points, or round
// more. Given one, it stands guard.
func (r *room) walker(class string, points []image.Point) level.Object {
	object := level.Object{Class: class, Loops: len(points) > 2, Properties: level.Properties{}}
	for _, point := range points {
		object.Route = append(object.Route, feetOf(r.place(point, 1), 1))
	}
	object.Feet = object.Route[0]
	object.Properties["facing"] = facingOf(r.place(points[1%len(points)], 1).Sub(r.place(points[0], 1)))
	if len(points) == 1 {
		object.Route = nil
	}
	return object
}

func facingOf(way image.Point) string {
	switch {
	case way.X > max(way.Y, -way.Y):
		return "right"
	case -way.X > max(way.Y, -way.Y):
		return "left"
	case way.Y < 0:
		return "up"
	}
	return "down"
}

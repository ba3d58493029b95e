package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"threeroads/internal/fault"
	"threeroads/internal/prop"
	"threeroads/internal/tiled"
)

func (b *builder) addObject(written tiled.Object, offset tiled.Point) {
	if written.Hidden || written.Shape == tiled.Text || written.Orphaned() { // text is the author's note
		return
	}
	written.At = written.At.Add(offset)
	var corner tiled.Point
	set, inherited := b.palette.find(written.GID)
	if set != nil {
		corner = set.Corner(tiled.Point{X: written.Width, Y: written.Height})
	}
	object := b.outline(written, corner)
	object.Class = cmp.Or(written.Class, inherited.Class)
	object.Properties = gatherProperties(inherited.Properties, written.Properties)
	var err error
	switch {
	case written.GID != 0 && set == nil:
		err = fault.UnknownTile.Mark(fmt.Errorf("tile %d is in no tileset", written.GID.Plain()))
	case written.GID != 0 && object.Class == "": // only a picture
	case object.Class == "":
		err = fault.UnknownClass.Mark(errors.New("it has no class to say what it is"))
	case b.kit.props[object.Class] != nil:
		err = b.addProp(object, written.GID&tiled.FlipHorizontal != 0)
	case !b.touches(object):
		err = fault.OffMap.Mark(errors.New("it is off the map"))
	default:
		b.Objects = append(b.Objects, object)
	}
	if err != nil {
		b.problems = append(b.problems, b.ObjectError(&object, err))
	}
}

// ObjectError says which of a level's objects a problem is with. It is a *tiled.Error.
func (l *Level) ObjectError(o *Object, problem error) error {
	return &tiled.Error{File: l.File, Line: o.Line, Object: o.ID, At: new(image.Point(o.Feet)),
		Err: fmt.Errorf("object %d (class %q) at %d,%d: %w", o.ID, o.Class, o.Feet.X, o.Feet.Y, problem)}
}

// outline returns an object's geometry in the game's pixels. Its corner is
// measured from its position. A turned rectangle counts as the upright one round it.
func (b *builder) outline(o tiled.Object, corner tiled.Point) Object {
	object := Object{ID: o.ID, Name: o.Name, Line: o.Line, Loops: o.Shape == tiled.Polygon}
	for _, point := range o.Points {
		object.Route = append(object.Route, b.scale(o.At.Add(point.Turned(o.Rotation))))
	}
	if len(object.Route) > 0 {
		object.Feet = object.Route[0]
		return object
	}
	size := tiled.Point{X: o.Width, Y: o.Height}
	if o.Rotation != 0 {
		centre := corner.Add(tiled.Point{X: float64(size.X / 2), Y: float64(size.Y / 2)}).Turned(o.Rotation)
		size = size.TurnedSize(o.Rotation)
		corner = centre.Add(tiled.Point{X: float64(-size.X / 2), Y: float64(-size.Y / 2)})
	}
	topLeft, extent := b.scale(o.At.Add(corner)), b.scale(size)
	object.Width, object.Height = extent.X, extent.Y
	object.Feet = Point{topLeft.X + extent.X/2, topLeft.Y + extent.Y}
	return object
}

// scale converts from the map's pixels, whatever the size of its tiles, to the game's.
func (b *builder) scale(p tiled.Point) Point {
	m := b.palette.m
	return Point{int(math.Round(p.X * TileSize / float64(m.TileWidth))), int(math.Round(p.Y * TileSize / float64(m.TileHeight)))}
}

func (l *Level) touches(o Object) bool {
	left := o.Feet.X - o.Width/2
	return left+o.Width >= 0 && left <= l.Width*TileSize && o.Feet.Y >= 0 && o.Feet.Y-o.Height <= l.Height*TileSize
}

func (b *builder) addProp(object Object, flippedTile bool) error {
	flip, err := object.Properties.Bool("flip")
	if err != nil {
		return err
	}
	b.props = append(b.props, prop.Placed{Prop: b.kit.props[object.Class], Feet: image.Point(object.Feet), Flip: flip || flippedTile})
	return nil
}

// blockUnderProps marks the cells that props stand in. A wall stays a wall.
func (b *builder) blockUnderProps() error {
	for _, placed := range b.props {
		cell, err := parseCell(placed.Cell)
		if err != nil {
			return err
		}
		box := placed.Footprint().Intersect(image.Rect(0, 0, b.Width*TileSize, b.Height*TileSize))
		for y := box.Min.Y / TileSize; y*TileSize < box.Max.Y; y++ {
			for x := box.Min.X / TileSize; x*TileSize < box.Max.X; x++ {
				if i := y*b.Width + x; b.Cells[i] != Solid {
					b.Cells[i] = cell
				}
			}
		}
	}
	return nil
}

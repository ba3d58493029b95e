package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"strings"

	"threeroads/internal/prop"
	"threeroads/internal/tiled"
)

func (b builder) addObject(written tiled.Object, offset tiled.Point) error {
	if written.Hidden || written.Shape == tiled.Text { // text is the author's note
		return nil
	}
	written.At = tiled.Point{X: written.At.X + offset.X, Y: written.At.Y + offset.Y}
	var inherited tile
	if written.GID != 0 {
		var set *tileset
		if set, inherited = b.palette.find(written.GID); set == nil {
			return fmt.Errorf("tile %d is in no tileset", written.GID.Plain())
		}
		written.At = topLeft(written, cmp.Or(set.ObjectAlignment, "unspecified"))
	}
	object := outline(written)
	object.Class = cmp.Or(written.Class, inherited.Class)
	object.Properties = gatherProperties(inherited.Properties, written.Properties)
	switch {
	case object.Class == "":
		return errors.New("it has no class to say what it is")
	case written.Rotation != 0 && written.Shape != tiled.Dot:
		return errors.New("rotation is not supported")
	case b.kit.props[object.Class] != nil:
		return b.addProp(object, written.GID&tiled.FlipHorizontal != 0)
	case !b.touches(object):
		return fmt.Errorf("the %s at %d,%d is off the map", object.Class, object.Feet.X, object.Feet.Y)
	}
	b.Objects = append(b.Objects, object)
	return nil
}

// topLeft returns the corner of a tile object, whose position is the part of it
// that its tileset names: "top", "left", "bottomright" and so on.
func topLeft(o tiled.Object, alignment string) tiled.Point {
	if alignment == "unspecified" {
		alignment = "bottomleft"
	}
	share := func(start, end string) float64 {
		switch {
		case strings.Contains(alignment, start):
			return 0
		case strings.Contains(alignment, end):
			return 1
		}
		return 0.5
	}
	// The conversions keep a processor from fusing the multiply and the subtraction.
	return tiled.Point{X: o.At.X - float64(o.Width*share("left", "right")), Y: o.At.Y - float64(o.Height*share("top", "bottom"))}
}

// outline returns an object's geometry in whole pixels.
func outline(o tiled.Object) Object {
	object := Object{ID: o.ID, Name: o.Name, Line: o.Line, Loops: o.Shape == tiled.Polygon}
	for _, point := range o.Points {
		object.Route = append(object.Route, roundPoint(o.At.X+point.X, o.At.Y+point.Y))
	}
	if len(object.Route) > 0 {
		object.Feet = object.Route[0]
		return object
	}
	corner, size := roundPoint(o.At.X, o.At.Y), roundPoint(o.Width, o.Height)
	object.Width, object.Height = size.X, size.Y
	object.Feet = Point{corner.X + size.X/2, corner.Y + size.Y}
	return object
}

func roundPoint(x, y float64) Point { return Point{int(math.Round(x)), int(math.Round(y))} }

func (l *Level) touches(o Object) bool {
	left := o.Feet.X - o.Width/2
	return left+o.Width >= 0 && left <= l.Width*TileSize && o.Feet.Y >= 0 && o.Feet.Y-o.Height <= l.Height*TileSize
}

func (b builder) addProp(object Object, flippedTile bool) error {
	flip, err := object.Properties.Bool("flip")
	if err != nil {
		return err
	}
	b.props = append(b.props, prop.Placed{Prop: b.kit.props[object.Class], Feet: image.Point(object.Feet), Flip: flip || flippedTile})
	return nil
}

// blockUnderProps marks the cells that props stand in. A wall stays a wall.
func (b builder) blockUnderProps() error {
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

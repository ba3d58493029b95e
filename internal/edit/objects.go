package edit

import (
	"image"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

// objectLayerName is given to the layer that is made for a map that has none.
const objectLayerName = "entities"

// numberObjects gives an ID to each object that lacks one of its own, as in a map written by hand.
func numberObjects(m *tiled.Map) {
	next, seen := nextID(m), map[int]bool{0: true}
	for _, layer := range layersOf(m, tiled.ObjectLayer) {
		for i := range layer.Objects {
			if seen[layer.Objects[i].ID] {
				layer.Objects[i].ID, next = next, next+1
			}
			seen[layer.Objects[i].ID] = true
		}
	}
}

func nextID(m *tiled.Map) int {
	next := 1
	for _, layer := range layersOf(m, tiled.ObjectLayer) {
		for i := range layer.Objects {
			next = max(next, layer.Objects[i].ID+1)
		}
	}
	return next
}

// objectLayer is a layer of objects, with what the groups round it add.
type objectLayer struct {
	*tiled.Layer
	offset tiled.Point
	hidden bool
}

func (d *Document) objectLayers() []objectLayer {
	layers := layersOf(d.Map, tiled.ObjectLayer)
	var found []objectLayer
	for _, leaf := range d.Map.Leaves() {
		if leaf.Kind == tiled.ObjectLayer {
			found = append(found, objectLayer{layers[len(found)], leaf.Offset, leaf.Hidden})
		}
	}
	return found
}

func (d *Document) find(id int) (layer objectLayer, index int, found bool) {
	for _, layer := range d.objectLayers() {
		for i := range layer.Objects {
			if layer.Objects[i].ID == id {
				return layer, i, true
			}
		}
	}
	return layer, 0, false
}

// Thing returns the thing with an ID.
func (d *Document) Thing(id int) (Thing, bool) {
	layer, i, found := d.find(id)
	if !found {
		return Thing{}, false
	}
	return d.thingOf(layer.Objects[i], layer.offset), true
}

// Add puts a thing on the map, and returns its ID. A start takes the place of any other.
func (d *Document) Add(t Thing) int {
	if t.Class == level.StartClass {
		for _, other := range d.Things() {
			if other.Class == level.StartClass {
				d.Reshape(other.ID, t)
				return other.ID
			}
		}
	}
	object := tiled.Object{Class: t.Class, Properties: t.Properties}
	d.shape(&object, t, tiled.Point{})
	return d.insert(object)
}

// insert adds an object, placed as if on a layer with no offset, to the top visible layer.
func (d *Document) insert(object tiled.Object) int {
	layers := slices.DeleteFunc(d.objectLayers(), func(l objectLayer) bool { return l.hidden })
	if len(layers) == 0 {
		d.appendLayer(&tiled.Layer{Kind: tiled.ObjectLayer, Name: objectLayerName})
		return d.insert(object)
	}
	layer := layers[len(layers)-1]
	object.ID, object.At = nextID(d.Map), minus(object.At, layer.offset)
	d.do(&d.Revision.Things, splice(layer.Layer, len(layer.Objects), object))
	return object.ID
}

// splice is the change that puts an object in a layer.
func splice(layer *tiled.Layer, i int, object tiled.Object) change {
	return func(forward bool) {
		if forward {
			layer.Objects = slices.Insert(layer.Objects, i, object)
		} else {
			layer.Objects = slices.Delete(layer.Objects, i, i+1)
		}
	}
}

// Remove takes a thing off the map.
func (d *Document) Remove(id int) {
	if layer, i, found := d.find(id); found {
		put := splice(layer.Layer, i, layer.Objects[i])
		d.do(&d.Revision.Things, func(forward bool) { put(!forward) })
	}
}

// alter changes a copy of an object, and puts that in its place if it reports a difference.
func (d *Document) alter(id int, differs func(o *tiled.Object, offset tiled.Point) bool) {
	layer, i, found := d.find(id)
	if !found {
		return
	}
	if object := layer.Objects[i]; differs(&object, layer.offset) {
		d.do(&d.Revision.Things, func(bool) { layer.Objects[i], object = object, layer.Objects[i] })
	}
}

// Move shifts a thing, and its route, by some pixels.
func (d *Document) Move(id int, by image.Point) {
	d.alter(id, func(o *tiled.Object, _ tiled.Point) bool {
		o.At = o.At.Add(d.toMap(by))
		return by != image.Point{}
	})
}

// Reshape gives a thing the route, the area or else the feet of another.
func (d *Document) Reshape(id int, like Thing) {
	d.alter(id, func(o *tiled.Object, offset tiled.Point) bool {
		before := d.thingOf(*o, offset)
		d.shape(o, like, offset)
		after := d.thingOf(*o, offset)
		return before.Feet != after.Feet || !before.Area.Eq(after.Area) || before.Loops != after.Loops || !slices.Equal(before.Route, after.Route)
	})
}

// Set sets a property of a thing. An empty value removes it.
func (d *Document) Set(id int, property tiled.Property) {
	d.alter(id, func(o *tiled.Object, _ tiled.Point) bool {
		before := o.Properties.Get(property.Name)
		o.Properties = with(o.Properties, property)
		return before != property.Value
	})
}

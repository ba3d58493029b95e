// Package class lists what a world's maps can hold, and the properties that each
// thing takes. The editor, the Tiled project and the checker all go by it.
package class

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"threeroads/internal/datafile"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/internal/look"
	"threeroads/internal/prop"
	"threeroads/internal/stats"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// Class is a kind of object.
type Class struct {
	Name       string
	Prop       bool        // scenery, not an entity
	Shape      tiled.Shape // how it is usually drawn: Dot, Rectangle or Polyline
	Properties []Property
}

// Property is something that a map may say of an object, or of itself.
type Property struct {
	Name     string
	Type     string   // "string", "int", "float" or "bool"
	Default  string   // a value to start from, which the game accepts
	Choices  []string // all that it may be, if it cannot be anything
	Required bool
}

// Of returns a world's classes: its start, its entities in the order of their stats, then its props by name.
func Of(world level.World) ([]Class, error) {
	w, err := read(world)
	if err != nil {
		return nil, err
	}
	classes := []Class{w.class(level.StartClass, level.StartClass)}
	for _, row := range w.stats.Rows() {
		if name := row.Behaviour; name != "" && !slices.Contains(w.Unplaced, row.Name) && !slices.Contains(w.Unplaced, name) {
			classes = append(classes, w.class(row.Name, name))
		}
	}
	for _, name := range w.Hints {
		classes = append(classes, Class{Name: name, Shape: tiled.Dot})
	}
	names := map[string]*prop.Prop{}
	for _, pattern := range w.Props {
		props, err := datafile.ReadTables(resources.Levels, "props/"+pattern+".toml", func(*prop.Prop) error { return nil })
		if err != nil {
			return nil, err
		}
		maps.Copy(names, props)
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		classes = append(classes, Class{Name: name, Prop: true, Shape: tiled.Dot, Properties: w.properties(w.Prop)})
	}
	return classes, nil
}

// MapProperties returns the properties that a world's maps take, besides "world" itself.
func MapProperties(world level.World) ([]Property, error) {
	w, err := read(world)
	if err != nil {
		return nil, err
	}
	return w.properties(w.Map), nil
}

// Check says what is wrong with a value, which is empty if the property is not set.
func (p Property) Check(value string) error {
	switch {
	case value == "" && p.Required:
		return fault.NoProperty.About(p.Name, fmt.Errorf("it needs the property %q", p.Name))
	case value != "" && p.Choices != nil && !slices.Contains(p.Choices, value):
		return fault.BadProperty.About(p.Name, fmt.Errorf("property %q is %q, not one of %s", p.Name, value, strings.Join(p.Choices, ", ")))
	}
	return nil
}

func (w *world) loadChoices(name level.World) (err error) {
	if w.looks, err = (look.Library{Files: resources.Looks}).Names("settings"); err != nil {
		return err
	}
	w.stats, err = stats.Shipped(string(name))
	return err
}

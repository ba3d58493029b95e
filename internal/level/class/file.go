package class

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

// file is one of resources/classes. common.toml explains its keys.
type file struct {
	Map, Every, Prop       []entry
	Unplaced, Hints, Props []string
	Behaviour              map[string]behaviour
}

type behaviour struct {
	Shape      string
	Properties []entry
}

type entry struct {
	Property
	From string
}

// world is the common file with a world's own over it.
type world struct {
	file
	stats *stats.Table
	looks []string
}

func read(name level.World) (*world, error) {
	w := &world{}
	var own file
	if err := datafile.Read(resources.Levels, "classes/common.toml", &w.file); err != nil {
		return nil, err
	}
	if err := datafile.Read(resources.Levels, "classes/"+string(name)+".toml", &own); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	w.Map, w.Every, w.Unplaced = append(w.Map, own.Map...), append(w.Every, own.Every...), append(w.Unplaced, own.Unplaced...)
	w.Hints, w.Props = append(w.Hints, own.Hints...), own.Props
	maps.Copy(w.Behaviour, own.Behaviour)
	return w, w.loadChoices(name)
}

func (w *world) class(name, behaviour string) Class {
	b := w.Behaviour[behaviour]
	shape := tiled.Shape(cmp.Or(b.Shape, string(tiled.Dot)))
	if b.Shape == "rectangle" {
		shape = tiled.Rectangle
	}
	entries := slices.Clone(b.Properties)
	for _, usual := range w.Every {
		if !slices.ContainsFunc(b.Properties, func(e entry) bool { return e.Name == usual.Name }) {
			entries = append(entries, usual)
		}
	}
	return Class{Name: name, Shape: shape, Properties: w.properties(entries)}
}

func (w *world) properties(entries []entry) []Property {
	properties := make([]Property, len(entries))
	for i, e := range entries {
		e.Type = cmp.Or(e.Type, "string")
		if e.From == "looks" {
			e.Choices = w.looks
		}
		for _, row := range w.stats.Rows() {
			if e.From != "" && row.Behaviour == e.From {
				e.Choices = append(e.Choices, row.Name)
			}
		}
		properties[i] = e.Property
	}
	return properties
}

package level

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"

	"threeroads/internal/tiled"
	"threeroads/resources"
)

// Heading is what a list needs of a level. Reading it takes a fiftieth of the time of reading the level.
type Heading struct {
	ID, Name string
	Order    int
}

// Headings returns those of a world's shipped levels, in play order: by Order, then ID.
func Headings(world World) ([]Heading, error) { return readHeadings(resources.Levels, world) }

func readHeadings(files fs.FS, world World) ([]Heading, error) {
	if _, err := ParseWorld(string(world)); err != nil {
		return nil, err
	}
	names, err := fs.Glob(files, levelFile(world, "*"))
	if err != nil {
		return nil, err
	}
	headings := make([]Heading, len(names))
	for i, name := range names {
		if headings[i], err = readHeading(files, name); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(headings, func(a, b Heading) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID)) })
	return headings, nil
}

// readHeading ends the map after its own properties, which Tiled writes before all else.
func readHeading(files fs.FS, file string) (Heading, error) {
	source, err := fs.ReadFile(files, file)
	if err != nil {
		return Heading{}, err
	}
	if head, _, cut := bytes.Cut(source, []byte("</properties>")); cut {
		source = slices.Concat(head, []byte("</properties></map>"))
	}
	m, err := tiled.Parse(file, source)
	if err != nil {
		return Heading{}, err
	}
	b := &builder{Level: &Level{ID: stem(file), Properties: gatherProperties(m.Properties)}}
	b.readHeader() // its problems are told when the level itself is read
	return Heading{b.ID, b.Name, b.Order}, nil
}

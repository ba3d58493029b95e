// Package stats reads the TOML tables that tune every kind of entity.
package stats

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/resources"
)

// maxFileSize keeps the number of rows within an ID.
const maxFileSize = 256 << 10

// File is the text of one stats file. Replays carry these.
type File struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Table is the rows of one world. It is not changed once parsed.
type Table struct {
	Files []File
	rows  []*Row // by ID, less one
}

// Shipped returns the built-in stats of a world.
func Shipped(world string) (*Table, error) {
	files, err := ShippedFiles(world)
	if err != nil {
		return nil, err
	}
	return Parse(files...)
}

// ShippedFiles returns their text.
func ShippedFiles(world string) ([]File, error) {
	var files []File
	for _, name := range []string{"stats/common.toml", "stats/" + world + ".toml"} {
		text, err := fs.ReadFile(resources.Stats, name)
		if err != nil {
			return nil, fmt.Errorf("no stats for the world %q: %w", world, err)
		}
		files = append(files, File{name, string(text)})
	}
	return files, nil
}

// Parse reads files into one table, with rows in order of name.
func Parse(files ...File) (*Table, error) {
	rows, size := map[string]*Row{}, 0
	for _, file := range files {
		if size += len(file.Text); size > maxFileSize {
			return nil, fmt.Errorf("%s: the stats are larger than %d KiB", file.Name, maxFileSize>>10)
		}
		var more map[string]*Row
		if err := datafile.Decode(file.Name, file.Text, &more); err != nil {
			return nil, err
		}
		for name, row := range more {
			if rows[name] != nil {
				return nil, fmt.Errorf("%s: %s is defined in two files", file.Name, name)
			}
			row.Name, rows[name] = name, row
		}
	}
	table := &Table{Files: files}
	for i, name := range slices.Sorted(maps.Keys(rows)) {
		rows[name].ID = ID(i + 1)
		table.rows = append(table.rows, rows[name])
	}
	return table, table.link()
}

// Rows lists the rows in order of ID.
func (t *Table) Rows() []*Row { return t.rows }

// Row returns the row with an ID from this table.
func (t *Table) Row(id ID) *Row { return t.rows[id-1] }

// Find returns the row with the name, or nil.
func (t *Table) Find(name string) *Row {
	i, found := slices.BinarySearchFunc(t.rows, name, func(row *Row, name string) int { return cmp.Compare(row.Name, name) })
	if !found {
		return nil
	}
	return t.rows[i]
}

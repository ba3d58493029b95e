// Package textmap reads and writes maps that are rows of tile numbers, with a
// list of one image for each number. docs/levels.md describes the format.
package textmap

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

const (
	maxProblems = 50 // after which a file is surely not a text map at all
	maxNumber   = 1<<16 - 1
	maxBytes    = 2 * tiled.MaxArea // a tile takes a digit and a gap, so no more tiles than that fit
)

// Import returns a town map of a file of rows, its tile list, and the folder that the list's paths start from.
func Import(rowsFile, listFile, images string) (*tiled.Map, error) {
	set, err := readList(listFile, images)
	if err != nil {
		return nil, err
	}
	m := &tiled.Map{
		TileWidth: set.TileWidth, TileHeight: set.TileHeight,
		Properties: tiled.Properties{{Name: "world", Value: string(level.Town)}},
		Tilesets:   []tiled.TilesetRef{{FirstGID: 1, Embedded: set}},
	}
	tiles, err := readRows(rowsFile, listFile, m)
	if err != nil {
		return nil, err
	}
	cell := startCell(m, tiles)
	start := tiled.Object{ID: 1, Class: level.StartClass, Shape: tiled.Dot, At: tiled.Point{
		X: (float64(cell.X) + 0.5) * float64(m.TileWidth), Y: (float64(cell.Y) + 0.875) * float64(m.TileHeight), // as the town's objects stand
	}}
	m.Layers = []*tiled.Layer{
		{Kind: tiled.TileLayer, ID: 1, Name: "tiles", Tiles: tiles},
		{Kind: tiled.ObjectLayer, ID: 2, Name: "objects", Objects: []tiled.Object{start}},
	}
	return m, nil
}

// readLines yields a text file's lines, trimmed, with their numbers from 1. They end in LF, CRLF or CR.
func readLines(file string) (iter.Seq2[int, string], error) {
	data, err := tiled.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s is over the limit of %d MB", file, maxBytes>>20)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return func(yield func(int, string) bool) {
		number := 0
		for stretch := range bytes.Lines(data) {
			for line := range bytes.SplitSeq(bytes.TrimRight(stretch, "\r\n"), []byte("\r")) {
				if number++; !yield(number, string(bytes.TrimSpace(line))) {
					return
				}
			}
		}
	}, err
}

// readRows returns the tiles, and gives the map their size.
func readRows(file, listFile string, m *tiled.Map) (tiles []tiled.GID, err error) {
	lines, err := readLines(file)
	if err != nil {
		return nil, err
	}
	listed := make([]bool, maxNumber+1)
	for _, tile := range m.Tilesets[0].Embedded.Tiles {
		listed[tile.ID] = true
	}
	var problems []error
	for line, text := range lines {
		if text == "" {
			continue
		}
		m.Height++
		column := 0
		for field := range strings.FieldsSeq(text) {
			number, err := strconv.ParseUint(field, 10, 16)
			switch column++; {
			case len(problems) >= maxProblems:
				return nil, errors.Join(problems...)
			case err != nil:
				problems = append(problems, tiled.Errorf(file, line, "row %d, column %d: %.40q is not a tile number from 0 to %d", m.Height, column, field, maxNumber))
			case !listed[number]:
				problems = append(problems, tiled.Errorf(file, line, "row %d, column %d: tile %d is not listed in %s", m.Height, column, number, listFile))
			}
			tiles = append(tiles, tiled.GID(number+1))
		}
		if m.Height == 1 {
			m.Width = column
		} else if column != m.Width {
			problems = append(problems, tiled.Errorf(file, line, "row %d has %d tiles, but the first has %d", m.Height, column, m.Width))
		}
	}
	if m.Height == 0 {
		return nil, fmt.Errorf("%s has no rows", file)
	}
	return tiles, errors.Join(problems...)
}

// startCell returns the cell nearest the middle within the largest open area, so that there is somewhere to walk.
func startCell(m *tiled.Map, tiles []tiled.GID) image.Point {
	set, solid := m.Tilesets[0].Embedded, make([]bool, maxNumber+2)
	for _, tile := range set.Tiles {
		solid[tile.ID+1] = slices.Contains(tile.Properties, level.Solid.Property())
	}
	whole, middle := image.Rect(0, 0, m.Width, m.Height), image.Pt(m.Width/2, m.Height/2)
	distance := func(p image.Point) int { return (p.X-middle.X)*(p.X-middle.X) + (p.Y-middle.Y)*(p.Y-middle.Y) }
	seen := make([]bool, len(tiles))
	var queue []image.Point
	reach := func(cell image.Point) {
		if i := cell.Y*m.Width + cell.X; cell.In(whole) && !seen[i] && !solid[tiles[i]] {
			seen[i], queue = true, append(queue, cell)
		}
	}
	best, largest := middle, 0
	for i := range tiles {
		nearest, size := image.Pt(i%m.Width, i/m.Width), 0
		for reach(nearest); len(queue) > 0; queue, size = queue[1:], size+1 {
			if distance(queue[0]) < distance(nearest) {
				nearest = queue[0]
			}
			for _, step := range [...]image.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
				reach(queue[0].Add(step))
			}
		}
		if size > largest {
			best, largest = nearest, size
		}
	}
	return best
}

package textmap

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/atomicfile"
	"threeroads/internal/fault"
	"threeroads/internal/level"
	"threeroads/internal/mosaic"
	"threeroads/internal/tiled"
)

// ListFile returns where Export puts the tile list of a text map.
func ListFile(path string) string { return imageFolder(path) + ".txt" }

func imageFolder(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) + "-tiles" }

// Export writes a tile layer of a linked map as rows of numbers. Beside them go
// their tile list and a folder with a PNG for each number, flips and all.
func Export(m *tiled.Map, layer *tiled.Layer, path string) error {
	if layer.Kind != tiled.TileLayer {
		return fault.EmptyLayer.Mark(fmt.Errorf("layer %q has no tiles to export", layer.Name))
	}
	pictures, err := mosaic.New(m)
	if err != nil {
		return err
	}
	numbers := map[tiled.GID]int{}
	for _, gid := range layer.Tiles {
		numbers[gid] = 0
	}
	if err := os.MkdirAll(imageFolder(path), 0o755); err != nil {
		return err
	}
	var list, rows []byte
	for number, gid := range slices.Sorted(maps.Keys(numbers)) {
		numbers[gid] = number
		name := strconv.Itoa(number) + ".png"
		if err := writeTile(m, pictures.Tile(gid), gid, filepath.Join(imageFolder(path), name)); err != nil {
			return err
		}
		if set, id, ok := m.Locate(gid); ok && m.Tilesets[set].Tileset() != nil && level.IsSolid(m.Tilesets[set].Tileset(), id) {
			list = append(list, solidMark...)
		}
		list = fmt.Appendf(list, "%d: %s/%s\n", number, filepath.Base(imageFolder(path)), name)
	}
	for row := range slices.Chunk(layer.Tiles, m.Width) {
		for _, gid := range row {
			rows = append(strconv.AppendInt(rows, int64(numbers[gid]), 10), ' ')
		}
		rows[len(rows)-1] = '\n'
	}
	if err := atomicfile.Write(ListFile(path), list); err != nil {
		return err
	}
	return atomicfile.Write(path, rows)
}

// writeTile gives an empty cell a transparent picture, since the format has no number for nothing.
func writeTile(m *tiled.Map, tile mosaic.Tile, gid tiled.GID, path string) error {
	pixels := image.NewNRGBA(image.Rect(0, 0, m.TileWidth, m.TileHeight))
	if tile.Picture != nil {
		pixels = mosaic.Art{Tile: tile, Flips: gid ^ gid.Plain(), Size: pixels.Rect.Max}.Paint(pixels.Rect)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, pixels); err != nil {
		return err
	}
	return atomicfile.Write(path, encoded.Bytes())
}

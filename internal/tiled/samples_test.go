package tiled_test

import (
	"image"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/tiled"
)

// refusal returns words that the error must have, or "" for a map that is read.
func refusal(features string) string {
	for _, pair := range [][2]string{
		{"json", "JSON"}, {"isometric", "isometric"}, {"hexagonal", "hexagonal"}, {"infinite", "infinite"}, {"template", "templates"},
	} {
		if strings.Contains(features, pair[0]) {
			return pair[1]
		}
	}
	return ""
}

func TestMapsFromOtherProjectsAreReadOrRefusedByName(t *testing.T) {
	folder := os.Getenv("THREEROADS_TESTDATA")
	if folder == "" {
		t.Skip("THREEROADS_TESTDATA does not name the folder of outside maps")
	}
	index := mustRead(t, filepath.Join(folder, "tiled", "index.tsv"))
	for _, row := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		path, want := filepath.Join(folder, "tiled", fields[0]), refusal(fields[2])
		t.Run(fields[0], func(t *testing.T) {
			m, err := tiled.Parse("map", mustRead(t, path))
			if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Fatalf("got %v, want an error only about %q", err, want)
			}
			if err == nil {
				wantRoundTrip(t, m)
				wantTilesInTilesets(t, m, filepath.Dir(path))
			}
		})
	}
}

func mustRead(t *testing.T, path string) []byte {
	t.Helper()
	source, err := tiled.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// wantTilesInTilesets catches misread data, which would name tiles that do not exist.
func wantTilesInTilesets(t *testing.T, m *tiled.Map, folder string) {
	t.Helper()
	counts := make([]int, len(m.Tilesets))
	for i, ref := range m.Tilesets {
		counts[i] = countTiles(t, ref, folder)
	}
	found := 0
	for _, layer := range m.Leaves() {
		for _, gid := range layer.Tiles {
			if gid == 0 {
				continue
			}
			found++
			if set, id, ok := m.Locate(gid); !ok || id >= counts[set] {
				t.Fatalf("layer %q has tile %d, which is in no tileset", layer.Name, gid.Plain())
			}
		}
	}
	if found == 0 {
		t.Error("no tiles were read")
	}
}

func countTiles(t *testing.T, ref tiled.TilesetRef, folder string) int {
	t.Helper()
	set := ref.Embedded
	if set == nil {
		path := filepath.Join(folder, ref.Source)
		var err error
		if set, err = tiled.ParseTileset(path, mustRead(t, path)); err != nil {
			t.Fatal(err)
		}
		folder = filepath.Dir(path)
	}
	if set.Image.Source == "" { // a collection, whose IDs may have gaps
		return set.Tiles[len(set.Tiles)-1].ID + 1
	}
	sheet, _, err := image.DecodeConfig(strings.NewReader(string(mustRead(t, filepath.Join(folder, set.Image.Source)))))
	if err != nil {
		t.Fatal(err)
	}
	return (sheet.Width / set.TileWidth) * (sheet.Height / set.TileHeight)
}

package tiled_test

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/tiled"
	"threeroads/internal/tiled/tiledtest"
)

func TestOutsideMapsAreLinkedOrRefusedByTheirOrientation(t *testing.T) {
	for _, sample := range tiledtest.Samples(t) {
		m, err := tiled.ParseFile(sample.Path)
		if sample.Refused {
			if err == nil || !slices.ContainsFunc(sample.Features, func(f string) bool { return strings.Contains(err.Error(), `orientation "`+f) }) {
				t.Errorf("%s: got %v", sample.Name, err)
			}
			continue
		}
		must(t, err)
		must(t, m.Link(fromDisk))
		wantRoundTrip(t, m)
	}
}

// asTiledSeesIt has Tiled open a map and say all that it found.
func asTiledSeesIt(t *testing.T, path, folder string) (seen map[string]any) {
	t.Helper()
	output := filepath.Join(folder, "seen.json")
	tiledtest.Run(t, "tiled", "--export-map", "json", path, output)
	must(t, json.Unmarshal([]byte(tiledtest.Read(t, output)), &seen))
	return seen
}

// wantTiledToSeeNoChange converts a map through each of the extensions in turn.
func wantTiledToSeeNoChange(t *testing.T, path string, extensions ...string) {
	t.Helper()
	folder := t.TempDir()
	want := asTiledSeesIt(t, path, folder)
	for _, extension := range extensions {
		m, err := tiled.ParseFile(path)
		must(t, err)
		path = filepath.Join(folder, "converted"+extension)
		must(t, m.Save(path))
	}
	for key, value := range asTiledSeesIt(t, path, folder) {
		if !strings.HasPrefix(key, "next") && !reflect.DeepEqual(value, want[key]) {
			t.Errorf("through %q, %s is\n%v\nwant\n%v", extensions, key, value, want[key])
		}
	}
}

// Each ends in its own format, since Tiled's two readers do not keep quite the same things.
func TestRealTiledSeesNoChangeInOutsideMapsConvertedThereAndBack(t *testing.T) {
	for _, sample := range tiledtest.Samples(t) {
		if !slices.ContainsFunc(sample.Features, func(f string) bool { return f == "template" || f == "wangsets" || f == "image-layer" }) {
			continue
		}
		t.Run(sample.Name, func(t *testing.T) {
			t.Parallel()
			if slices.Contains(sample.Features, "json") {
				wantTiledToSeeNoChange(t, sample.Path, ".tmx", ".tmj")
			} else {
				wantTiledToSeeNoChange(t, sample.Path, ".tmj", ".tmx")
			}
		})
	}
}

package level_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
)

func TestATilesetBesideAMapTravelsInItsSource(t *testing.T) {
	folder := t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(folder, name)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	path := write("my level.tmx", strings.Replace(hall(""), `C:\somewhere\else/`, "", 1))
	if _, err := level.Load(path); err == nil || !strings.Contains(err.Error(), `my level.tmx:2: tileset "hall.tsx" cannot be read`) {
		t.Errorf("without the tileset, got %v", err)
	}
	write("hall.tsx", hallTileset)
	loaded, err := level.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	again, err := level.Parse("replay", loaded.Source)
	if err != nil {
		t.Fatal(err)
	}
	if loaded.Name != "my level" || !slices.Equal(again.Cells, []level.Cell{level.Solid, level.Open, level.Open}) {
		t.Errorf("the name is %q and the cells are %v", loaded.Name, again.Cells)
	}
}

func TestATestLevelIsWhatItsRowsAndItsSourceSay(t *testing.T) {
	route := level.Object{Class: "spectre", Route: []level.Point{{X: 3, Y: 4}, {X: 9, Y: 4}}, Properties: level.Properties{"a": "b"}}
	built := leveltest.New(t, level.Runner, []string{".#~", "=^O"}, leveltest.At("start", 1, 0), leveltest.Area("exit", 1, 0, 2, 2), route)
	parsed, err := level.Parse(built.File, built.Source)
	if err != nil {
		t.Fatal(err)
	}
	for _, got := range []*level.Level{built, parsed} {
		var feet []level.Point
		for _, object := range got.Objects {
			feet = append(feet, object.Feet)
		}
		if fmt.Sprintf("%v %v %v", got.Cells, feet, got.Repeats) != "[open solid low ledge spikes pit] [{24 16} {32 32} {3 4}] true" ||
			!reflect.DeepEqual(got.Objects[2].Properties, route.Properties) {
			t.Errorf("got %v and %+v", got.Cells, got.Objects)
		}
	}
}

// BenchmarkLoadingTenTimesTheTiles reports how many times as long that takes. The target is at most 12.
func BenchmarkLoadingTenTimesTheTiles(b *testing.B) {
	for _, extension := range []string{".tmx", ".tmj"} {
		load := func(height int) func() {
			path := filepath.Join(b.TempDir(), "big"+extension)
			if err := leveltest.Map(b, level.Dungeon, slices.Repeat([]string{strings.Repeat("..#.", 512)}, height)).Save(path); err != nil {
				b.Fatal(err)
			}
			return func() {
				if _, err := level.Load(path); err != nil {
					b.Fatal(err)
				}
			}
		}
		large, small := load(2000), load(200)
		b.Run(extension, func(b *testing.B) { baseline.Ratio(b, large, small) })
	}
}

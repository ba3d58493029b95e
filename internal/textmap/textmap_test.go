package textmap_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/textmap"
	"threeroads/internal/tiled/tiledtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// imported goes through a saved file, as a player does.
func imported(t *testing.T, folder, rows, list string) *level.Level {
	t.Helper()
	m, err := textmap.Import(filepath.Join(folder, rows), filepath.Join(folder, list), folder)
	must(t, err)
	path := filepath.Join(t.TempDir(), "map.tmx")
	must(t, m.Save(path))
	lvl, err := level.Load(path)
	must(t, err)
	return lvl
}

func cellsOf(lvl *level.Level) (rows string) {
	for _, cell := range lvl.Cells {
		rows += map[level.Cell]string{level.Open: ".", level.Solid: "#"}[cell]
	}
	return fmt.Sprint(lvl.Width, rows)
}

func TestTheOutsideSamplesAllImportToOneLevel(t *testing.T) {
	folder := tiledtest.Outside(t, "textmaps")
	for _, rows := range []string{"clean.txt", "windows.txt"} {
		for _, list := range []string{"tiles_plain.txt", "tiles_numbered.txt"} {
			if got := cellsOf(imported(t, folder, rows, list)); got != "5######...##...######" {
				t.Errorf("%s with %s: got %s", rows, list, got)
			}
		}
	}
}

func withArt(t *testing.T, side int, rows, list string) string {
	t.Helper()
	return tiledtest.Folder(t, map[string]string{
		"map.txt": rows, "tiles.txt": list, "art/a.png": tiledtest.PNG(t, side, side, false), "art/b.png": tiledtest.PNG(t, side, side, true),
	})
}

func TestAnImportedMapIsWalkedInAtAnyTileSize(t *testing.T) {
	for _, side := range []int{8, 16, 48} {
		lvl := imported(t, withArt(t, side, "\ufeff0 7 7 7 7 7 7\r\n7 7 0 0\t0 0 7 \r7 7 7 7 7 7 7\r\n\r\n", "*7: art\\b.png\n0: art/a.png"), "map.txt", "tiles.txt")
		game, err := sim.New(sim.Setup{Level: lvl})
		must(t, err)
		began := game.Player(0).Position().X.Round()
		for range 200 {
			game.Step(command.Set{command.Right})
		}
		if ended := game.Player(0).Position().X.Round(); began != 56 || ended < 80 || ended >= 96 {
			t.Errorf("with tiles of %d, the hero went from %d to %d, not up to the wall at 96", side, began, ended)
		}
	}
}

func TestEveryMistakeIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct {
		rows, list string
		want       []string
	}{
		{"0 0\n0\n0 7\nx 0", "art/a.png", []string{"map.txt:2: row 2 has 1 tiles", "map.txt:3: row 3, column 2: tile 7 is not listed", `map.txt:4: row 4, column 1: "x"`}},
		{"0", "0: art/a.png\n0: art/b.png\ngone.png\n99999999999: art/a.png", []string{"tiles.txt:2: tile 0 is on line 1", "tiles.txt:3: ", "tiles.txt:4: its number is over"}},
		{"\n", "art/a.png", []string{"has no rows"}},
		{"0", "", []string{"lists no tiles"}},
	} {
		folder := withArt(t, 4, c.rows, c.list)
		_, err := textmap.Import(filepath.Join(folder, "map.txt"), filepath.Join(folder, "tiles.txt"), folder)
		if !slices.EqualFunc(strings.Split(fmt.Sprint(err), "\n"), c.want, strings.Contains) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAnExportedLayerImportsAsItWas(t *testing.T) {
	original, err := level.Shipped(level.Dungeon, "")
	must(t, err)
	m, err := original.Map()
	must(t, err)
	folder := t.TempDir()
	must(t, textmap.Export(m, m.Layers[0], filepath.Join(folder, "floor.txt")))
	again := imported(t, folder, "floor.txt", filepath.Base(textmap.ListFile("floor.txt")))
	for i, gid := range m.Layers[0].Tiles {
		if solid := level.IsSolid(m.Tilesets[0].Tileset(), int(gid)-1); solid != (again.Cells[i] == level.Solid) {
			t.Fatalf("cell %d is %v", i, again.Cells[i])
		}
	}
	if !slices.Contains(again.Cells, level.Solid) || again.Width != m.Width {
		t.Errorf("it is %d wide, or has no walls", again.Width)
	}
}

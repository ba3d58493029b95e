package worlds_test

import (
	"image"
	"io/fs"
	"path"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
	"threeroads/resources"
	"threeroads/scenes/view/decor"
)

// The first screens are bare, so opening the map has needed no memory for tiles.
func TestReachingNewGroundOnAHugeMapAllocatesNothing(t *testing.T) {
	const patch, side, bareRows = 64, 256, 64
	screen := gfxtest.Open(t)
	for _, file := range gfxtest.Must(fs.Glob(resources.Levels, "tilesets/*.tsx"))(t) {
		set := gfxtest.Must(tiled.ParseTileset(file, gfxtest.Must(fs.ReadFile(resources.Levels, file))(t)))(t)
		m, pattern := leveltest.Map(t, level.Dungeon, []string{"."}), patchwork(patch, set.TileCount)
		m.Width, m.Height, m.Tilesets = side, side, []tiled.TilesetRef{{FirstGID: 1, Source: path.Base(file)}}
		m.Layers[0].Tiles = make([]tiled.GID, side*side)
		for i := bareRows * side; i < side*side; i++ {
			m.Layers[0].Tiles[i] = pattern[i/side%patch*patch+i%patch]
		}
		lvl := gfxtest.Must(level.Build(file, m))(t)
		allocations := alloctest.First(func() func() {
			d := gfxtest.Must(decor.New(lvl, screen.Sprites, nil))(t)
			visit := func(column, row int) {
				screen.Corner = image.Pt(column, row).Mul(level.TileSize)
				if err := d.Cover(screen.Visible()); err != nil {
					t.Fatal(err)
				}
				for layer := scenery.Back; layer <= scenery.Front; layer++ {
					d.Draw(screen.Canvas, layer, 0, gfx.Over)
				}
			}
			visit(0, 0)
			return func() { visit(100, 100); visit(170, 200) }
		})
		if allocations > 0 {
			t.Errorf("%s: %d allocations", file, allocations)
		}
	}
}

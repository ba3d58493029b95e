package overview_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"testing"

	"threeroads/internal/baseline"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/internal/tiled/tiledtest"
)

// BenchmarkRenderAgainstTmxrasterizer times one whole process against the other. The target is at most 0.5.
func BenchmarkRenderAgainstTmxrasterizer(b *testing.B) {
	folder := b.TempDir()
	game, output := filepath.Join(folder, "threeroads"), filepath.Join(folder, "map.png")
	run := func(b *testing.B, program string, args ...string) {
		if said, err := exec.Command(program, args...).CombinedOutput(); err != nil {
			b.Fatalf("%s: %v: %s", program, err, said)
		}
	}
	run(b, "go", "build", "-o", game, "threeroads")
	for _, side := range []int{16, 32, 64, 512} {
		tiles, random := make([]tiled.GID, side*side), rand.New(rand.NewPCG(1, 1))
		for i := range tiles {
			tiles[i] = tiled.GID(1 + random.IntN(12))
		}
		path := filepath.Join(folder, fmt.Sprint(side, ".tmx"))
		if err := level.Save(&tiled.Map{
			Width: side, Height: side, TileWidth: level.TileSize, TileHeight: level.TileSize,
			Tilesets: []tiled.TilesetRef{{FirstGID: 1, Source: "tower.tsx"}}, Layers: []*tiled.Layer{{Kind: tiled.TileLayer, Tiles: tiles}},
		}, path); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			baseline.WallRatio(b, func() { run(b, game, "level", "render", path, "--tiles-only", "-o", output) },
				func() { tiledtest.Run(b, "tmxrasterizer", "--no-smoothing", path, output) })
		})
	}
}

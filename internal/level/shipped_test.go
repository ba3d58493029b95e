package level

import (
	"image"
	"io/fs"
	"math/rand/v2"
	"testing"

	"threeroads/internal/atlas"
	"threeroads/internal/autotile"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
	"threeroads/resources"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func shipped(t *testing.T) (*Kit, *atlas.Atlas) {
	t.Helper()
	kit, err := OpenKit(resources.Levels)
	check(t, err)
	sprites, err := atlas.Load(resources.Atlas)
	check(t, err)
	return kit, sprites
}

func wantInAtlas(t *testing.T, sprites *atlas.Atlas, user string, pieces []scenery.Piece) {
	t.Helper()
	if len(pieces) == 0 {
		t.Errorf("%s draws nothing", user)
	}
	seen := map[string]bool{"": true}
	for _, piece := range pieces {
		if !seen[piece.Sprite] && !sprites.Has(piece.Sprite) {
			t.Errorf("%s draws %q, which is not in the atlas", user, piece.Sprite)
		}
		seen[piece.Sprite] = true
	}
}

func TestEveryShippedLevelIsDrawnFromTheAtlas(t *testing.T) {
	_, sprites := shipped(t)
	levels, err := List()
	check(t, err)
	if len(levels) == 0 {
		t.Fatal("no level is shipped")
	}
	for _, level := range levels {
		shown, err := level.Scenery()
		check(t, err)
		wantInAtlas(t, sprites, level.File, shown.Pieces)
	}
}

func TestEveryShippedPropIsDrawnFromTheAtlas(t *testing.T) {
	kit, sprites := shipped(t)
	var pieces []scenery.Piece
	for _, kind := range kit.props {
		for _, part := range kind.Parts {
			for _, variant := range part.Variants {
				pieces = append(pieces, scenery.Piece{Sprite: variant.Sprite})
			}
		}
	}
	wantInAtlas(t, sprites, "a prop", pieces)
}

// Players paint what no shipped level has, so each tileset is tried on a scribble.
func TestEveryShippedTilesetDrawsAScribbleFromTheAtlas(t *testing.T) {
	kit, sprites := shipped(t)
	files, err := fs.Glob(resources.Levels, "tilesets/*.tsx")
	check(t, err)
	for _, file := range files {
		m := &tiled.Map{Tilesets: []tiled.TilesetRef{{FirstGID: 1, Source: file}}}
		check(t, m.Link(kit.finder(noDisk))) // which needs a picture for editors to show
		set, err := kit.openTileset(m.Tilesets[0])
		check(t, err)
		const side, stroke = 120, 3
		grid := autotile.Grid{Width: side, Height: side, CellSize: TileSize, At: func(x, y int) autotile.Terrain {
			size := 1 + y/(side/stroke) // of the blots, which grow down the grid
			return autotile.Terrain(rand.NewPCG(uint64(x/size), uint64(y/size)).Uint64() % uint64(len(set.terrains)+1))
		}}
		rules, err := autotile.Load(resources.Levels, tilesetFile(set.Name+".toml"), set.terrains)
		check(t, err)
		wantInAtlas(t, sprites, file, rules.Apply(nil, grid, image.Rect(0, 0, side, side)))
	}
}

func TestAHeadingSaysWhatItsLevelDoes(t *testing.T) {
	for _, world := range AllWorlds() {
		headings, err := Headings(world)
		check(t, err)
		last := headings[len(headings)-1]
		lvl, err := Shipped(world, last.ID)
		check(t, err)
		if want := (Heading{lvl.ID, lvl.Name, lvl.Order}); last != want {
			t.Errorf("got %v, want %v", last, want)
		}
	}
}

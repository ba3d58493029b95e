package overview_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/overview"
	"threeroads/internal/tiled/tiledtest"
	"threeroads/scenes/scene/scenetest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// render returns the path of a map's picture.
func render(t *testing.T, path string, tilesOnly bool) string {
	t.Helper()
	m, err := level.OpenMap(path)
	must(t, err)
	picture, err := overview.OfMap(m, tilesOnly)
	must(t, err)
	var file bytes.Buffer
	must(t, picture.WritePNG(t.Context(), &file, func(int) {}))
	output := filepath.Join(t.TempDir(), "ours.png")
	must(t, os.WriteFile(output, file.Bytes(), 0o600))
	return output
}

func TestEveryOutsideMapMatchesItsPicture(t *testing.T) {
	for _, sample := range tiledtest.Samples(t) {
		if !sample.Refused {
			t.Run(sample.Name, func(t *testing.T) {
				t.Parallel()
				tiledtest.WantAlike(t, render(t, sample.Path, true), sample.Path+".expected.png")
			})
		}
	}
}

// jumble returns a map that mixes, at random, all that moves or colours a tile.
// It leaves out translucent tints, with which Tiled 1.8 darkens an opaque image and does not fade it.
func jumble(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	infinite := pick("0", "1")
	layer := func() string {
		tiles := make([]string, 5*4)
		for i := range tiles {
			tiles[i] = fmt.Sprint([]uint32{0, 1, 2, 5, 6, 20, 27, 27}[random.IntN(8)] | random.Uint32N(8)<<29)
		}
		data := strings.Join(tiles, ",")
		if infinite == "1" {
			data = fmt.Sprintf(`<chunk x="%d" y="%d" width="5" height="4">%s</chunk>`, random.IntN(40)-20, random.IntN(40)-20, data)
		}
		return `<layer width="5" height="4" ` + pick("", `opacity="0.6"`, `tintcolor="#c0ff40"`, `visible="0"`) + " " +
			pick("", `offsetx="-3" offsety="7"`, `offsetx="2.25" offsety="-1.75"`) + `><data encoding="csv">` + data + `</data></layer>`
	}
	return `<map orientation="orthogonal" width="5" height="4" tilewidth="8" tileheight="6" infinite="` + infinite +
		`" renderorder="` + pick("right-down", "right-up", "left-down", "left-up") + `">
<tileset firstgid="1" name="sheet" tilewidth="9" tileheight="12" margin="2" spacing="1"><tileoffset x="-2" y="3"/>
<image source="sheet.png" trans="4a6a5e"/><tile id="1"><animation><frame tileid="3" duration="9"/><frame tileid="0" duration="9"/></animation></tile></tileset>
<tileset firstgid="20" name="loose" tilewidth="13" tileheight="7"><tile id="0"><image source="tall.png"/></tile><tile id="7"><image source="wide.png"/></tile></tileset>` +
		layer() + `<group ` + pick("", `opacity="0.5" offsetx="4"`, `tintcolor="#ffa0a0"`) + `>` + layer() + layer() + `</group></map>`
}

func TestJumbledMapsMatchTmxrasterizer(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			folder := tiledtest.Folder(t, map[string]string{
				"map.tmx":   jumble(rand.New(rand.NewPCG(seed, 1))),
				"sheet.png": tiledtest.PNG(t, 33, 29, false), "tall.png": tiledtest.PNG(t, 4, 10, false), "wide.png": tiledtest.PNG(t, 13, 7, true),
			})
			path, theirs := filepath.Join(folder, "map.tmx"), filepath.Join(folder, "theirs.png")
			tiledtest.Run(t, "tmxrasterizer", "--no-smoothing", path, theirs)
			tiledtest.WantAlike(t, render(t, path, true), theirs)
		})
	}
}

// So says the format, and so Tiled has drawn it since it mended what 1.8 does to an image with no alpha.
func TestATintsAlphaFadesALayerAsItsOpacityDoes(t *testing.T) {
	mapWith := func(effect string) string {
		return `<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="solid.png"/></tileset>
<tileset firstgid="2" name="b" tilewidth="8" tileheight="8"><image source="soft.png"/></tileset>
<layer width="2" height="1" ` + effect + `><data encoding="csv">1,2</data></layer></map>`
	}
	folder := tiledtest.Folder(t, map[string]string{
		"ours.tmx": mapWith(`tintcolor="#80c0ff40"`), "theirs.tmx": mapWith(`tintcolor="#c0ff40" opacity="0.502"`),
		"solid.png": tiledtest.PNG(t, 8, 8, false), "soft.png": tiledtest.PNG(t, 8, 8, true),
	})
	theirs := filepath.Join(folder, "theirs.png")
	tiledtest.Run(t, "tmxrasterizer", "--no-smoothing", filepath.Join(folder, "theirs.tmx"), theirs)
	tiledtest.WantAlike(t, render(t, filepath.Join(folder, "ours.tmx"), true), theirs)
}

func TestTileObjectsAndImageLayersMatchTmxrasterizer(t *testing.T) {
	folder := tiledtest.Folder(t, map[string]string{"a.png": tiledtest.PNG(t, 6, 10, false), "map.tmx": `
<map orientation="orthogonal" width="8" height="8" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="a" tilewidth="6" tileheight="10"><tileoffset x="1" y="2"/><image source="a.png"/></tileset>
<tileset firstgid="2" name="b" tilewidth="6" tileheight="10" objectalignment="center"><image source="a.png"/></tileset>
<imagelayer repeatx="1" opacity="0.5"><image source="a.png"/></imagelayer>
<objectgroup><object gid="1" x="3" y="24" width="12" height="20"/><object gid="2147483649" x="5" y="15" width="6" height="10"/>
<object gid="1073741825" x="30" y="30" width="6" height="10" rotation="90"/><object gid="2" x="20" y="50" width="6" height="10" rotation="180"/>
</objectgroup></map>`})
	path, theirs := filepath.Join(folder, "map.tmx"), filepath.Join(folder, "theirs.png")
	tiledtest.Run(t, "tmxrasterizer", "--no-smoothing", path, theirs)
	tiledtest.WantAlike(t, render(t, path, false), theirs)
}

func TestAThumbnailShowsAnyLevelDressedAndAtTheSizeAskedFor(t *testing.T) {
	for _, world := range level.AllWorlds() {
		lvl, err := level.Shipped(world, "")
		must(t, err)
		small, err := overview.Thumbnail(lvl, image.Pt(96, 54))
		must(t, err)
		colors := map[color.NRGBA]bool{}
		for i := range 96 * 54 {
			colors[small.NRGBAAt(i%96, i/96)] = true
		}
		if small.Rect != image.Rect(0, 0, 96, 54) || !small.Opaque() || len(colors) < 20 {
			t.Errorf("%s: %v, with %d colours", world, small.Rect, len(colors))
		}
	}
}

func TestTheRunnersThumbnailHasItsBlueSky(t *testing.T) {
	lvl, err := level.Shipped(level.Runner, "")
	must(t, err)
	small, err := overview.Thumbnail(lvl, image.Pt(108, 60))
	must(t, err)
	if c := small.NRGBAAt(54, 1); c.B < 200 {
		t.Errorf("the sky is %v", c)
	}
}

func TestAWallOfBlocksIsDrawnAsItsBlocksOneByOneAre(t *testing.T) {
	picture := func(objects ...level.Object) []byte {
		lvl := scenetest.Abbey(t, []string{"....", "....", "....", "####"}, append(objects, leveltest.At("start", 0, 2))...)
		small, err := overview.Thumbnail(lvl, image.Pt(64, 64))
		must(t, err)
		return small.Pix
	}
	block := func(x, y int) level.Object { return leveltest.Area("breakable_wall", x, y, 1, 1) }
	whole := picture(leveltest.Area("breakable_wall", 2, 1, 2, 2))
	if !bytes.Equal(whole, picture(block(2, 2), block(3, 2), block(2, 1), block(3, 1))) || bytes.Equal(whole, picture()) {
		t.Error("the wall is not its four blocks")
	}
}

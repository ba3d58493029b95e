package decor_test

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/gfxtest"
	"threeroads/internal/level"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled/tiledtest"
	"threeroads/scenes/view/decor"
)

// The second tile is turned, and the third animates from the sheet's first tile to its second.
const ownPictures = `<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16" parallaxoriginx="240" parallaxoriginy="135">
<properties><property name="world" value="town"/></properties>
<tileset firstgid="1" name="own" tilewidth="16" tileheight="16"><image source="a.png"/>
<tile id="2"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile></tileset>
<layer width="3" height="1"><data encoding="csv">1,2684354561,3</data></layer>
<imagelayer offsety="32" opacity="0.5" tintcolor="#ff0000" parallaxx="0.5"><image source="a.png"/></imagelayer></map>`

func TestAMapsOwnPicturesAreFlippedAnimatedTintedAndMovedByParallax(t *testing.T) {
	folder := tiledtest.Folder(t, map[string]string{"a.tmx": ownPictures, "a.png": tiledtest.PNG(t, 48, 16, false)})
	sheet := tiledtest.Picture(t, filepath.Join(folder, "a.png"))
	loaded := gfxtest.Must(level.Load(filepath.Join(folder, "a.tmx")))(t)
	lvl := gfxtest.Must(level.Parse("replay", loaded.Source))(t) // so that nothing comes from the disk
	window := platformtest.Open(t)
	c := gfxtest.Must(gfx.NewCanvas(window))(t)
	d := gfxtest.Must(decor.New(lvl, gfx.NewSprites(c, nil), nil))(t)
	faded := color.RGBA{R: sheet.RGBAAt(5, 2).R / 2, A: 255}
	for name, want := range map[string]struct {
		tick       int
		corner, at image.Point
		color      color.RGBA
	}{
		"plain":        {0, image.Point{}, image.Pt(3, 5), sheet.RGBAAt(3, 5)},
		"turned":       {0, image.Point{}, image.Pt(16+3, 5), sheet.RGBAAt(5, 15-3)},
		"first frame":  {5, image.Point{}, image.Pt(32+3, 5), sheet.RGBAAt(3, 5)},
		"second frame": {6, image.Point{}, image.Pt(32+3, 5), sheet.RGBAAt(16+3, 5)},
		"tinted":       {0, image.Point{}, image.Pt(5, 34), faded},
		"parallax":     {0, image.Pt(-20, 0), image.Pt(15, 34), faded},
	} {
		c.Corner = want.corner
		c.Clear(gfx.RGB(0))
		d.Draw(c, scenery.Ground, want.tick, gfx.Over)
		c.Flush()
		got := gfxtest.Must(window.ReadCanvas())(t).NRGBAAt(want.at.X, want.at.Y)
		if red := int(got.R) - int(want.color.R); max(red, -red) > 2 || got.G != want.color.G || got.B != want.color.B {
			t.Errorf("%s: got %v, want %v", name, got, want.color)
		}
	}
	if allocations := alloctest.Count(5, func() { d.Draw(c, scenery.Ground, 9, gfx.Over); c.Flush() }); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

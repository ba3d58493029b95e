package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"threeroads/internal/tiled"
)

// document returns a 2x2 map whose body starts on line 2.
func document(body string) string {
	return `<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">` + "\n" + body + "</map>"
}

func withData(data string) string {
	return document(`<layer width="2" height="2">` + data + `</layer>`)
}

func packed(t testing.TB, compression string, raw []byte) string {
	t.Helper()
	var out bytes.Buffer
	fast, err := zstd.NewWriter(&out)
	if err != nil {
		t.Fatal(err)
	}
	writer := map[string]io.WriteCloser{"gzip": gzip.NewWriter(&out), "zlib": zlib.NewWriter(&out), "zstd": fast}[compression]
	if writer == nil {
		out.Write(raw)
	} else if _, err := writer.Write(raw); err != nil || writer.Close() != nil {
		t.Fatal("cannot compress", err)
	}
	return withData(fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n   %s\n  </data>", compression, base64.StdEncoding.EncodeToString(out.Bytes())))
}

func parse(t *testing.T, source string) *tiled.Map {
	t.Helper()
	m, err := tiled.Parse("a.tmx", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func everyEncoding(t testing.TB) []string {
	t.Helper()
	raw := []byte{1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0x80, 0, 1, 0, 0}
	return []string{
		withData(`<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="256"/></data>`),
		withData("<data encoding=\"csv\">\n1,0,\n2147483650,256\n</data>"),
		"\ufeff" + withData("<data encoding=\"csv\">\r\n 1, 0,\r\n 2147483650, 256\r\n</data>"),
		packed(t, "", raw), packed(t, "gzip", raw), packed(t, "zlib", raw), packed(t, "zstd", raw),
	}
}

func TestEveryEncodingGivesTheSameTiles(t *testing.T) {
	for _, source := range everyEncoding(t) {
		for _, spelling := range []string{source, string(asJSON(t, []byte(source)))} {
			if got := parse(t, spelling).Layers[0].Tiles; !slices.Equal(got, []tiled.GID{1, 0, 2 | tiled.FlipHorizontal, 256}) {
				t.Errorf("%s gives %v", spelling, got)
			}
		}
	}
}

const groupedObjects = `<group offsetx="10" visible="0"><objectgroup offsetx="1" offsety="2">
<object id="1" type="rat" x="1.5" y="2"><point/></object>
<object id="2" class="gate" name="a &amp; b" width="3" height="4" gid="7"/>
<object id="3"><properties><property name="say">two
lines</property><property name="loot" type="class"><properties><property name="coins" type="int" value="3"/></properties></property>
</properties><polygon points="0,0 -4,5e1"/></object>
</objectgroup></group>`

func TestObjectsKeepTheirShapesAndTakeInTheirGroups(t *testing.T) {
	layer := parse(t, document(groupedObjects)).Leaves()[0]
	var got []string
	for _, o := range layer.Objects {
		got = append(got, fmt.Sprintln(o.Line, o.ID, o.Class, o.Name, o.Shape, o.At, o.Width, o.Height, o.GID, o.Points))
	}
	want := []string{"3 1 rat  point {1.5 2} 0 0 0 []\n", "4 2 gate a & b  {0 0} 3 4 7 []\n", "5 3   polygon {0 0} 0 0 0 [{0 0} {-4 50}]\n"}
	if !slices.Equal(got, want) || !layer.Hidden || layer.Offset != (tiled.Point{X: 11, Y: 2}) {
		t.Errorf("got %q in %+v", got, layer)
	}
	if flat := layer.Objects[2].Properties.Flat(); flat.Get("say") != "two\nlines" || flat.Get("loot.coins") != "3" {
		t.Errorf("got %+v", flat)
	}
}

func TestJSONFromBeforeTiled12IsRead(t *testing.T) {
	m := parse(t, `{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,"properties":{"world":"town"},
"tilesets":[{"firstgid":1,"tiles":{"3":{"type":"wall"}},"tileproperties":{"3":{"cell":"solid"}}}]}`)
	if tile := m.Tilesets[0].Embedded.Tiles[0]; m.Properties.Get("world") != "town" || tile.ID != 3 || tile.Class != "wall" || tile.Properties.Get("cell") != "solid" {
		t.Errorf("got %+v and %+v", m.Properties, tile)
	}
}

func TestWhatCannotBeReadIsNamedWithItsLine(t *testing.T) {
	edit := func(old, replacement string) string { return strings.Replace(document(""), old, replacement, 1) }
	object := func(inside string) string { return document("<objectgroup>\n<object " + inside + "/></objectgroup>") }
	for want, source := range map[string]string{
		"3: the file is cut off":            "{\n\n\"width\": 2",
		"2: broken JSON":                    "{\n width",
		`1: orientation "staggered"`:        `{"orientation": "staggered"}`,
		`1: found a "template" where a map`: `{"type": "template"}`,
		`2: a layer's type is "sky"`:        "{\"layers\":[\n{\"type\":\"sky\"}]}",
		"1: the map is 160016x160016 tiles, over": strings.Replace(withData(`<data encoding="csv"><chunk width="1" height="1">1</chunk>`+
			`<chunk x="160000" y="160000" width="1" height="1">1</chunk></data>`), "<map", `<map infinite="1"`, 1),
		"2: the layers are over the limit":       document(strings.Repeat(`<layer width="4096" height="4096"><data>1</data></layer>`, 3)),
		"1: not a Tiled map":                     "",
		`1: found a "tileset" where a map`:       "<tileset/>",
		"2: found <map> after the end":           document("") + document(""),
		`1: orientation "isometric"`:             edit("orthogonal", "isometric"),
		"1: the map is 2x0":                      edit(`height="2"`, ""),
		`1: the map has width "-2"`:              edit(`"2"`, `"-2"`),
		"1: the map is 2000000000x2 tiles, over": edit(`"2"`, `"2000000000"`),
		"2: the file is cut off":                 edit("</map>", "<layer wid"),
		"2: broken XML":                          edit("</map>", "</pam>"),
		`3: the object has x "NaN"`:              object(`x="NaN"`),
		`2: layer "" has no data`:                withData(""),
		`2: layer "" is 3x2`:                     document(`<layer width="3" height="2"><data>1,1,1,1,1,1</data></layer>`),
		"2: the layer's data has 3 tiles":        withData(`<data encoding="csv">1,2,3</data>`),
		"2: the layer's data has more than":      withData(`<data encoding="csv">1,2,3,4,5</data>`),
		`4: the tile at column 0, row 1 is "x"`:  withData("<data encoding=\"csv\">\n1,2,\nx,4</data>"),
		`2: encoding "hex"`:                      withData(`<data encoding="hex">00</data>`),
		"2: the layer's data cannot be":          packed(t, "lzma", []byte{1}),
		"2: elements nest past":                  document(strings.Repeat("<group>", 200)),
		"2: the map is over the limit of 256":    document(strings.Repeat(`<tileset firstgid="1"/>`, 257)),
		"2: the file is over the limit of 1200":  document(strings.Repeat("<group/>", tiled.MaxElements+1)),
	} {
		if _, err := tiled.Parse("a.tmx", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), "a.tmx:"+want) {
			t.Errorf("got %v, want a.tmx:%s", err, want)
		}
	}
}

func TestDataThatSwellsPastItsLayerIsRefusedWithoutUnpackingIt(t *testing.T) {
	const swollen = 48 << 20
	zeros := make([]byte, swollen)
	for _, compression := range []string{"gzip", "zlib", "zstd"} {
		source := []byte(packed(t, compression, zeros))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := tiled.Parse("a.tmx", source)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "more than its 4 tiles") || used > swollen/2 {
			t.Errorf("%s: got %v after %d MB", compression, err, used>>20)
		}
	}
}

func TestATileBelongsToTheLastTilesetThatStartsAtOrBelowIt(t *testing.T) {
	m := tiled.Map{Tilesets: []tiled.TilesetRef{{FirstGID: 10}, {FirstGID: 1}}}
	for gid, want := range map[tiled.GID]string{0: "0 0 false", 9: "1 8 true", 10 | tiled.FlipDiagonal: "0 0 true"} {
		if got := fmt.Sprint(m.Locate(gid)); got != want {
			t.Errorf("tile %d: got %s, want %s", gid, got, want)
		}
	}
}

func TestTilesAreReadAndLinesCountedHoweverTheDataIsSpelt(t *testing.T) {
	for _, data := range []string{
		"<data encoding=\"csv\">\r\n1,0,\r\n3,4\r\n</data>",
		"<data encoding=\"csv\">1,\n0&#44;3<![CDATA[,\n4]]>\n</data>",
		"<data>\n<tile gid=\"1\"/><tile/>\n<tile gid='3' />\n<tile gid=\"4\"></tile></data>",
		"<data encoding=\"base64\">\n AQAAAAAA\n AAADAAAA\n BAAAAA==</data>",
	} {
		m := parse(t, document(`<layer width="2" height="2">`+data+"</layer><!-- next --><group/>"))
		if !slices.Equal(m.Layers[0].Tiles, []tiled.GID{1, 0, 3, 4}) || m.Layers[1].Line != 5 || !strings.Contains(string(m.Encode()), "\n <!-- next -->\n") {
			t.Errorf("%q gave %v, and a group at line %d, in\n%s", data, m.Layers[0].Tiles, m.Layers[1].Line, m.Encode())
		}
	}
}

func TestBase64WithEscapedSlashesIsRead(t *testing.T) {
	for _, data := range []string{`/wAAAA==`, `\/wAAAA==`, `\u002fwAAAA==`} {
		m, err := tiled.Parse("a.tmj", []byte(`{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[
			{"type":"tilelayer","width":1,"height":1,"encoding":"base64","data":"`+data+`"}]}`))
		if err != nil || m.Layers[0].Tiles[0] != 255 {
			t.Errorf("%s: got %v, %v", data, m, err)
		}
	}
}

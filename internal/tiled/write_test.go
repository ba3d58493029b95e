package tiled_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/tiled"
	"threeroads/internal/tiled/tiledtest"
	"threeroads/internal/tiled/tree"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fromDisk(path string, _ *tiled.Tileset) ([]byte, error) { return tiled.ReadFile(path) }

func asJSON(t testing.TB, source []byte) []byte {
	t.Helper()
	root, err := tree.Read(source, "map", func(*tree.Node) error { return nil })
	if err != nil {
		t.Fatalf("%v in %s", err, source)
	}
	return root.JSON()
}

// wantRoundTrip checks that what is written reads back, and then writes the same again.
func wantRoundTrip(t *testing.T, m *tiled.Map) {
	t.Helper()
	first := m.Encode()
	again := parse(t, string(first))
	if !bytes.Equal(first, again.Encode()) {
		t.Errorf("the map changed on being written:\n%s\nand read:\n%s", first, again.Encode())
	}
	if !slices.EqualFunc(m.Leaves(), again.Leaves(), func(a, b tiled.Layer) bool {
		return slices.Equal(a.Tiles, b.Tiles) && len(a.Objects) == len(b.Objects) && a.Effect() == b.Effect() && a.Offset == b.Offset
	}) {
		t.Errorf("the layers changed on being written:\n%s", first)
	}
}

// everything has much that the game does not use, and some that Tiled does not either.
const everything = `<map version="1.8" orientation="orthogonal" renderorder="left-up" width="2" height="1" tilewidth="8" tileheight="8" infinite="0"
 backgroundcolor="#102030" nextlayerid="40" nextobjectid="50" studio="ours">
<editorsettings><export target="out/a.lua" format="lua"/></editorsettings>
<properties><property name="note" value="12"/><property name="song" type="file" value="a.ogg"/><property name="say">two
lines &amp; "more"</property>
<property name="loot" type="class" propertytype="Loot"><properties><property name="glow" type="color" value="#ff102030"/><property name="odds" type="float" value="1"/></properties></property>
<property name="steps" type="list"><item type="int" value="3"/><item value="x"/></property></properties>
<tileset firstgid="1" name="7" tilewidth="8" tileheight="8" tilecount="2" columns="2"><tileoffset x="1" y="-2"/><grid orientation="isometric" width="4" height="4"/>
<transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/><image source="a.png" trans="ff00ff" width="16" height="8"/>
<tile id="0" type="wall" probability="0.5"><objectgroup draworder="index"><object id="1" x="1" y="1"><polygon points="0,0 1,2 3,0.5"/></object></objectgroup>
<animation><frame tileid="1" duration="90"/></animation></tile>
<wangsets><wangset name="w" type="corner" tile="-1"><wangcolor name="c" color="#ff0000" tile="-1" probability="1"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>
<group id="1" name="g" locked="1" opacity="0.49" parallaxx="0.5" tintcolor="#00ff00">
<layer id="2" name="t" width="2" height="1"><data encoding="base64">AQAAAAIAAIA=</data></layer>
<imagelayer id="3" name="i" repeatx="1" offsetx="0.25"><image source="a.png"/></imagelayer></group>
<objectgroup id="4" name="o" color="#a0a0a4"><object id="1" x="0" y="0" width="9" height="9"><text wrap="1" halign="right" pixelsize="9"> a &lt; b </text></object>
<object id="2" template="sub/rat.tx" x="3" y="4" rotation="0"/><object id="3" class="egg" x="1" y="1" visible="0"><ellipse/><yolk size="3"/></object></objectgroup>
<plugin name="x"><setting>on</setting></plugin></map>`

const ratTemplate = `<template><tileset firstgid="5" source="rats.tsj"/><object name="Rita" type="rat" gid="2147483654" width="8" height="8" rotation="90">
<properties><property name="speed" value="1"/><property name="size" value="2"/></properties></object></template>`

func everythingFolder(t *testing.T) string {
	t.Helper()
	return tiledtest.Folder(t, map[string]string{
		"a.tmx": everything, "a.png": tiledtest.PNG(t, 16, 8, false), "sub/rat.tx": ratTemplate,
		"sub/rats.tsj": `{"type":"tileset","name":"rats","tilewidth":8,"tileheight":8,"image":"..\/a.png","imagewidth":16,"imageheight":8}`,
	})
}

// facts lists all that a document says, in no order.
func facts(t *testing.T, source string) (all []string) {
	t.Helper()
	root, err := tree.Read([]byte(source), "map", func(*tree.Node) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	root.Walk(func(n *tree.Node) {
		if all = append(all, n.Name); len(n.Text) > 0 {
			all = append(all, n.Name+" value="+string(n.Text))
		}
		for _, a := range n.Attributes {
			all = append(all, n.Name+" "+a.Name+"="+a.Value)
		}
	})
	slices.Sort(all)
	return all
}

func TestConvertingThereAndBackLosesNothing(t *testing.T) {
	folder := everythingFolder(t)
	path := filepath.Join(folder, "a.tmx")
	for _, next := range []string{filepath.Join(t.TempDir(), "b.tmj"), filepath.Join(folder, "c.tmx")} {
		m, err := tiled.ParseFile(path)
		must(t, err)
		must(t, m.Save(next))
		path = next
	}
	if got, want := facts(t, tiledtest.Read(t, path)), facts(t, everything); !slices.Equal(got, want) {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestUnknownJSONKeysAreKept(t *testing.T) {
	m := parse(t, `{"orientation":"orthogonal","width":1,"height":1,"tilewidth":8,"tileheight":8,"$schema":"s","ours":{"a":[1,null]},"code":"007"}`)
	got := string(asJSON(t, m.Encode()))
	for _, want := range []string{`"$schema":"s"`, `"ours":{"a":[1,null]}`, `"code":"007"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}

func TestRealTiledOpensWhatWeWrite(t *testing.T) {
	folder := everythingFolder(t)
	// Tiled's own JSON has no place for the types of a class's members, and Tiled 1.8 has no lists.
	known := regexp.MustCompile(`<property name="loot".*\n.*</property>`).ReplaceAllString(everything, "")
	known = strings.Replace(known, ` repeatx="1"`, "", 1) // nor does it read this from JSON
	must(t, os.WriteFile(filepath.Join(folder, "a.tmx"), []byte(known), 0o600))
	wantTiledToSeeNoChange(t, filepath.Join(folder, "a.tmx"), ".tmx")
	wantTiledToSeeNoChange(t, filepath.Join(folder, "a.tmx"), ".tmj")
}

func TestAnInstanceInheritsFromItsTemplateAndSavesOnlyItsChanges(t *testing.T) {
	m, err := tiled.ParseFile(filepath.Join(everythingFolder(t), "a.tmx"))
	must(t, err)
	must(t, m.Link(fromDisk))
	rat := &m.Layers[1].Objects[1]
	if rat.Name != "Rita" || rat.Class != "rat" || rat.GID != 4|tiled.FlipHorizontal || rat.Width != 8 || rat.Rotation != 0 || rat.Properties.Get("size") != "2" {
		t.Errorf("got %+v", rat)
	}
	rat.Properties[0].Value = "9"
	saved, packed := string(m.Encode()), string(m.Pack(func(tiled.TilesetRef) bool { return false }))
	if !strings.Contains(saved, `name="speed" value="9"`) || strings.Contains(saved, `name="size"`) || strings.Contains(saved, "Rita") {
		t.Error(saved)
	}
	if strings.Contains(packed, "source=") || strings.Contains(packed, "template=") || !strings.Contains(packed, "Rita") {
		t.Error(packed)
	}
}

func TestAnInfiniteMapIsTheBoxRoundItsTiles(t *testing.T) {
	m := parse(t, `{"orientation":"orthogonal","infinite":true,"width":9,"height":9,"tilewidth":8,"tileheight":8,"layers":[
{"type":"tilelayer","chunks":[{"x":-2,"y":17,"width":3,"height":1,"data":[5,0,6]},{"x":900,"y":0,"width":1,"height":1,"data":[0]}]},
{"type":"objectgroup"}]}`)
	tiles := m.Layers[0].Tiles
	if m.Width != 32 || m.Height != 16 || tiles[32+14] != 5 || tiles[32+16] != 6 || m.Leaves()[1].Offset != (tiled.Point{X: 128, Y: -128}) {
		t.Errorf("got %+v", m)
	}
	wantRoundTrip(t, m)
}

func seeds(t testing.TB) []string {
	t.Helper()
	return append(everyEncoding(t), document(groupedObjects), everything, commented, strings.Replace(withData(
		`<data encoding="csv"><chunk x="-1" y="0" width="1" height="1">3</chunk></data>`), "<map", `<map infinite="1"`, 1))
}

func wantRefusedOrKept(t *testing.T, source []byte) {
	t.Helper()
	m, err := tiled.Parse("a", source)
	if err != nil || m.Width*m.Height > 1<<16 {
		return
	}
	written := parse(t, string(m.Encode())) // which may mend what XML cannot spell
	wantRoundTrip(t, written)
	if _, err := tiled.Parse("a", asJSON(t, written.Encode())); err != nil && strings.Contains(err.Error(), "broken") {
		t.Errorf("its JSON is %v", err)
	}
}

func FuzzXMLIsRefusedOrSurvivesBeingWritten(f *testing.F) {
	for _, source := range seeds(f) {
		f.Add([]byte(source))
	}
	f.Fuzz(wantRefusedOrKept)
}

func FuzzJSONIsRefusedOrSurvivesBeingWritten(f *testing.F) {
	for _, source := range seeds(f) {
		f.Add(asJSON(f, []byte(source)))
	}
	f.Fuzz(wantRefusedOrKept)
}

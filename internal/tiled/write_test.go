package tiled_test

import (
	"reflect"
	"testing"

	"threeroads/internal/tiled"
)

func forgetLines(m *tiled.Map, layers []*tiled.Layer) {
	m.Line = 0
	for i := range m.Tilesets {
		m.Tilesets[i].Line = 0
	}
	for _, layer := range layers {
		layer.Line = 0
		for i := range layer.Objects {
			layer.Objects[i].Line = 0
		}
		forgetLines(m, layer.Layers)
	}
}

func wantRoundTrip(t *testing.T, m *tiled.Map) {
	t.Helper()
	again := parse(t, string(m.Encode()))
	forgetLines(m, m.Layers)
	forgetLines(again, again.Layers)
	if !reflect.DeepEqual(m, again) {
		t.Errorf("the map changed on being written:\n%s\nand read:\n%s", m.Encode(), again.Encode())
	}
}

func FuzzAMapIsRefusedOrSurvivesBeingWritten(f *testing.F) {
	for _, source := range everyEncoding(f) {
		f.Add([]byte(source))
	}
	f.Add([]byte(document(groupedObjects)))
	f.Add([]byte(document(`<tileset firstgid="1" source="a.tsx"/><tileset firstgid="5" name="b" tilecount="1">
<image source="b.png"/><tile id="0" type="wall"/></tileset><imagelayer><image source="c.png"/></imagelayer>`)))
	f.Fuzz(func(t *testing.T, source []byte) {
		if m, err := tiled.Parse("a.tmx", source); err == nil {
			wantRoundTrip(t, m)
		}
	})
}

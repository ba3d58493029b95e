package tiled_test

import (
	"encoding/binary"
	"hash/crc32"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/tiled"
	"threeroads/internal/tiled/tiledtest"
)

// giant returns a PNG whose header claims 30000x30000 pixels.
func giant(t *testing.T) string {
	t.Helper()
	file := []byte(tiledtest.PNG(t, 1, 1, false))
	binary.BigEndian.PutUint32(file[16:], 30000)
	binary.BigEndian.PutUint32(file[20:], 30000)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func TestEveryFileThatCannotBeLinkedIsNamedWithItsPlace(t *testing.T) {
	folder := tiledtest.Folder(t, map[string]string{
		"a.tmx": document(`<tileset firstgid="1" source="gone.tsx"/>
<tileset firstgid="5" source="sets/b.tsx"/>
<imagelayer><image source="giant.png"/></imagelayer>
<imagelayer><image source="a.tmx"/></imagelayer>
<objectgroup><object template="one.tx"/>
<object template="cut.tj"/></objectgroup>`),
		"sets/b.tsx": "<tileset tilewidth=\"8\" tileheight=\"8\">\n<image source=\"gone.png\"/></tileset>", "giant.png": giant(t),
		"one.tx": `<template><object template="two.tj"/></template>`, "two.tj": `{"type":"template","object":{"template":"one.tx"}}`, "cut.tj": "{\n\"object\":{",
	})
	m, err := tiled.ParseFile(filepath.Join(folder, "a.tmx"))
	must(t, err)
	got := tiled.Split(m.File, m.Link(fromDisk))
	want := [][2]string{
		{"a.tmx:2:", `tileset "gone.tsx" cannot be read`}, {"b.tsx:2:", filepath.Join("sets", "gone.png")},
		{"a.tmx:4:", "at 30000x30000, it takes the images over the limit"}, {"a.tmx:5:", "not a PNG"},
		{"a.tmx:6:", "the templates form a loop"}, {"a.tmx:7:", "cut.tj:2: the file is cut off"},
	}
	if len(got) != len(want) {
		t.Fatalf("got %v", got)
	}
	for i, problem := range got {
		if !strings.Contains(problem.Error(), want[i][0]) || !strings.Contains(problem.Error(), want[i][1]) {
			t.Errorf("got %v, want %q", &problem, want[i])
		}
	}
}

func TestAFolderOfPNGsBecomesATilesetAfterTheOthers(t *testing.T) {
	folder := tiledtest.Folder(t, map[string]string{"art/b.png": tiledtest.PNG(t, 4, 4, false), "art/a.PNG": tiledtest.PNG(t, 8, 2, false), "art/notes.txt": ""})
	m := parse(t, document(`<tileset firstgid="1" tilecount="6"/>`))
	must(t, m.AddFolder(filepath.Join(folder, "art")))
	must(t, m.Save(filepath.Join(folder, "a.tmx")))
	saved := tiledtest.Read(t, filepath.Join(folder, "a.tmx"))
	if !strings.Contains(saved, `<tileset firstgid="7" name="art"`) || !strings.Contains(saved, "<tile id=\"1\">\n   <image source=\"art/b.png\"") {
		t.Error(saved)
	}
	if err := m.AddFolder(folder); err == nil || !strings.Contains(err.Error(), "no PNG files") {
		t.Errorf("got %v", err)
	}
}

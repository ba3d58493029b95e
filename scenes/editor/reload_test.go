package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/tiled/tiledtest"
)

func TestASaveInTiledIsLoadedAndAsksIfThereAreChangesHere(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.ctrl(platform.KeyS)
	rename := func(from, to string) {
		source, err := os.ReadFile(d.path)
		must(t, err)
		must(t, os.WriteFile(d.path, []byte(strings.Replace(string(source), from, to, 1)), 0o600))
	}
	rename("My level", "Theirs")
	d.until("the reload", func() bool { return d.levelName() == "Theirs" })
	d.expect("editor.heading")
	d.drag(6, 5)
	rename("Theirs", "Theirs again")
	d.until("the question", func() bool { return d.dialog != nil })
	d.hit("editor.reload")
	d.expectTop(6, 5, "floor")
	d.ctrl(platform.KeyZ)
	d.expectTop(6, 5, "wall")
}

func TestASavedTilesetTemplateOrImageIsLoadedWithoutLosingChanges(t *testing.T) {
	folder := tiledtest.Folder(t, map[string]string{
		"a.tmx": `<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><tileset firstgid="1" source="art/own.tsx"/>
<objectgroup><object id="1" template="foe.tx" x="8" y="8"/></objectgroup></map>`,
		"art/own.tsx": `<tileset name="own" tilewidth="16" tileheight="16"><image source="own.png"/></tileset>`,
		"art/own.png": tiledtest.PNG(t, 16, 16, false),
		"foe.tx":      `<template><object type="rat"/></template>`,
	})
	d := newDesk(t, blindStage)
	must(t, d.Open(filepath.Join(folder, "a.tmx")))
	save := func(name, text string, loaded func() bool) {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
		d.until(name, loaded)
	}
	save("art/own.png", tiledtest.PNG(t, 320, 16, false), func() bool { return len(d.doc.Tiles()) == 20 })
	d.expect("editor.heading")
	d.drag(4, 4)
	save("foe.tx", `<template><object type="coin"/></template>`, func() bool { return d.things[0].Class == "coin" })
	save("art/own.tsx", `<tileset name="own" tilewidth="8" tileheight="16"><image source="own.png"/></tileset>`, func() bool { return len(d.doc.Tiles()) == 40 })
	if d.expect("editor.unsaved"); d.layer.Tiles[4*9+4] != 1 {
		t.Error("the tile that was painted has gone")
	}
}

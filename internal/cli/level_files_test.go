package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/tiled/tiledtest"
)

// ownLevel is an infinite dungeon in JSON with 32-pixel tiles, a tileset and a template of its own.
func ownLevel(t *testing.T) string {
	t.Helper()
	return filepath.Join(tiledtest.Folder(t, map[string]string{
		"art/sheet.png": tiledtest.PNG(t, 64, 32, false),
		"art/own.tsx": `<tileset name="own" tilewidth="32" tileheight="32"><image source="sheet.png"/>
<tile id="1"><properties><property name="cell" value="solid"/></properties></tile></tileset>`,
		"stairs.tx": `<template><object type="stairs"><point/></object></template>`,
		"own.tmj": `{"orientation":"orthogonal","infinite":true,"tilewidth":32,"tileheight":32,"properties":[{"name":"world","value":"dungeon"}],
"tilesets":[{"firstgid":1,"source":"art/own.tsx"}],"layers":[
{"type":"tilelayer","chunks":[{"x":-3,"y":-1,"width":6,"height":3,"data":[2,2,2,2,2,2, 2,1,1,1,1,2, 2,2,2,2,2,2]}]},
{"type":"objectgroup","objects":[{"id":1,"class":"start","x":-48,"y":28,"point":true},{"id":2,"template":"stairs.tx","x":48,"y":28}]}]}`,
	}), "own.tmj")
}

func TestAReplayOfALevelWithItsOwnFilesNeedsNoneOfThem(t *testing.T) {
	path, elsewhere := ownLevel(t), t.TempDir()
	proof := filepath.Join(elsewhere, "own.replay")
	succeed(t, "level", "check", path)
	succeed(t, "level", "solve", path, "-o", proof)
	if err := os.RemoveAll(filepath.Dir(path)); err != nil {
		t.Fatal(err)
	}
	if said := succeed(t, "replay", "verify", proof); !strings.Contains(said, "won") {
		t.Error(said)
	}
}

func TestAConvertedLevelRendersAsBefore(t *testing.T) {
	path, elsewhere := ownLevel(t), t.TempDir()
	in := func(name string) string { return filepath.Join(elsewhere, name) }
	succeed(t, "level", "convert", path, "-o", in("b.tmx"))
	succeed(t, "level", "render", path, "-o", in("a.png"))
	succeed(t, "level", "render", in("b.tmx"), "-o", in("b.png"))
	tiledtest.WantAlike(t, in("b.png"), in("a.png"))
	if status, _, stderr := run("level", "convert", path, "-o", in("b.png")); status != 1 || !strings.Contains(stderr, ".tmx, .tmj") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestLevelCheckFailsWithTheFileAndLine(t *testing.T) {
	path := filepath.Join(tiledtest.Folder(t, map[string]string{"cut.tmj": "{\n\"width\": 3"}), "cut.tmj")
	if status, _, stderr := run("level", "check", path); status != 1 || !strings.Contains(stderr, "cut.tmj:2: the file is cut off") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestTheProjectHasOurClassesAndRealTiledDrawsItsLevels(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	in := func(name string) string { return filepath.Join(folder, name) }
	type member struct{ Name, Type string }
	type kind struct {
		Name    string
		Members []member
	}
	var project struct{ PropertyTypes []kind }
	if err := json.Unmarshal([]byte(tiledtest.Read(t, strings.TrimSpace(succeed(t, "level", "project", folder)))), &project); err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(project.PropertyTypes, func(k kind) bool { return k.Name == "switch" && slices.Contains(k.Members, member{"seconds", "float"}) }) {
		t.Errorf("got %v", project)
	}
	var session struct{ Project, ActiveFile string }
	if err := json.Unmarshal([]byte(tiledtest.Read(t, in("threeroads.tiled-session"))), &session); err != nil || session.Project != "threeroads.tiled-project" {
		t.Errorf("Tiled would open %+v (%v)", session, err)
	}
	succeed(t, "level", "check", in("dungeon-example.tmx"), in(session.ActiveFile))
	succeed(t, "level", "render", in("dungeon-example.tmx"), "--tiles-only", "-o", in("ours.png"))
	tiledtest.Run(t, "tmxrasterizer", "--no-smoothing", "--hide-layer", "props", "--hide-layer", "entities", "--hide-layer", "objects", in("dungeon-example.tmx"), in("theirs.png"))
	tiledtest.WantAlike(t, in("ours.png"), in("theirs.png"))
}

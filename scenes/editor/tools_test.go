package editor

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/platform"
)

func TestANewLevelHasTheChosenWorldStyleSizeAndName(t *testing.T) {
	d := newDesk(t, blindStage)
	must(t, d.Create())
	d.hit("world.platformer", "look")
	d.fill("name", "Á vella")
	for _, width := range []string{"5", "9999999", "100"} {
		d.expect("editor.new")
		d.fill("width", width)
		d.hit("editor.create")
	}
	d.ctrl(platform.KeyS)
	lvl, err := level.Load(filepath.Join(d.Levels, "á-vella.tmx"))
	must(t, err)
	if lvl.World != level.Platformer || lvl.Look != "catacombs" || lvl.Width != 100 || lvl.Name != "Á vella" {
		t.Errorf("%q is a %s level in the %s, %d wide", lvl.Name, lvl.World, lvl.Look, lvl.Width)
	}
}

func TestAnotherStyleBringsItsTileset(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.hit("editor.settings", "look", "editor.ok")
	if d.expectTop(0, 5, "wall", "floor"); d.doc.Map.Tilesets[0].Tileset().Name != "cistern" || d.doc.Map.Properties.Get("look") != "cistern" {
		t.Error(d.written())
	}
}

func TestEachPaintingToolIsOneStepOfTheHistory(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	fresh := d.written()
	d.drag(6, 5, 7, 5, 8, 5)
	d.expectTop(5, 4, "floor", "wall", "wall", "wall", "wall", "floor")
	d.hit("editor.tool.rectangle", "tile.Water")
	d.drag(6, 7, 12, 12, 7, 8)
	d.expectTop(6, 8, "water", "water", "floor")
	d.hit("editor.tool.flood", "tile.Pit")
	d.drag(7, 7)
	d.expectTop(6, 8, "pit", "pit", "floor")
	d.hit("editor.tool.eraser")
	d.drag(7, 5)
	d.dragWith(platform.MouseRight, d.at(8, 5))
	d.expectTop(6, 5, "wall", "floor", "floor", "wall")
	d.hit("editor.tool.background", "tile.Carpet")
	d.drag(2, 5)
	d.expectTop(0, 0, "carpet")
	painted := d.written()
	d.ctrl(slices.Repeat([]platform.Key{platform.KeyZ}, 6)...)
	if d.expect("editor.heading"); d.written() != fresh {
		t.Error("six undos did not take back six strokes")
	}
	if d.ctrl(slices.Repeat([]platform.Key{platform.KeyY}, 6)...); d.written() != painted {
		t.Error("six redos did not bring them back")
	}
}

func TestACarpetGoesOverTheFloorAndThePickerFindsItsLayer(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.hit("tile.Carpet")
	d.drag(6, 5)
	d.hit("tile.Wall", "editor.tool.picker")
	d.drag(6, 5)
	d.drag(7, 5)
	d.expectTop(6, 5, "carpet", "carpet")
	d.hit("eye.1")
	d.expectTop(6, 5, "floor", "floor")
}

func TestLayersAreAddedMovedAndRemoved(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.hit("editor.layer_add", "tile.Water")
	d.drag(6, 5)
	d.expectTop(6, 5, "water")
	d.hit("editor.layer_down", "editor.layer_down")
	d.expectTop(6, 5, "floor")
	if d.hit("editor.layer_remove"); len(d.layers) != 2 || d.layers[0].Name != "terrain" {
		t.Errorf("%d layers are left, from %q", len(d.layers), d.layers[0].Name)
	}
}

func TestASelectionIsCopiedCutAndMovedWithItsThings(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.frame(keyEvent(platform.KeyLeftShift, true))
	d.drag(6, 5)
	d.frame(keyEvent(platform.KeyLeftShift, false))
	d.put("coin", 7, 5)
	before := len(d.things)
	d.hit("editor.tool.select")
	d.drag(6, 5, 8, 5)
	d.ctrl(platform.KeyC, platform.KeyV)
	d.drag(7, 7)
	d.expectTop(6, 7, "wall", "floor")
	d.drag(6, 7, 8, 7)
	d.drag(8, 7, 9, 7, 10, 7)
	d.expectTop(6, 7, "floor", "floor", "wall")
	if coin := d.things[len(d.things)-1]; len(d.things) != before+1 || coin.Cell() != image.Pt(9, 7) {
		t.Errorf("%d things, the last at %v", len(d.things), coin.Cell())
	}
	d.ctrl(platform.KeyX)
	d.expectTop(8, 7, "floor")
	cut := d.written()
	d.ctrl(platform.KeyV)
	if d.tap(platform.KeyEscape); d.written() != cut || len(d.things) != before {
		t.Error("a cancelled paste changed the map")
	}
}

func TestALevelCanBeBuiltWithTheKeyboardAlone(t *testing.T) {
	d := newDesk(t, blindStage)
	must(t, d.Create())
	d.tap(platform.KeyEnter, platform.KeyRight, platform.KeyRight)
	d.frame(keyEvent(platform.KeySpace, true))
	d.tap(platform.KeyRight)
	d.frame(keyEvent(platform.KeySpace, false))
	d.expectTop(4, 8, "floor", "wall", "wall", "wall", "floor")
	d.tap(platform.Key2, platform.KeyPeriod, platform.KeyPeriod, platform.KeyPeriod, platform.KeyUp, platform.KeySpace)
	if coin, _ := d.selection(); coin.Class != "coin" || coin.Cell() != image.Pt(6, 7) {
		t.Errorf("placed %+v", coin)
	}
	d.tap(platform.KeyTab, platform.KeyTab, platform.KeyEnter) // Menu, then Save
	d.expect("editor.heading")
}

func TestZoomKeepsTheCellUnderThePointerAndDraggingPans(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.hit("tile.Pit")
	pointer := d.at(9, 7)
	d.frame(mouse(platform.EventMouseMove, 0, pointer), platform.Event{Kind: platform.EventMouseWheel, Wheel: 1})
	d.dragWith(platform.MouseLeft, pointer)
	d.expectTop(8, 7, "floor", "pit", "floor")
	d.dragWith(platform.MouseMiddle, pointer, pointer.Sub(image.Pt(32, 0)), pointer.Sub(image.Pt(64, 0)))
	d.dragWith(platform.MouseLeft, pointer)
	d.expectTop(9, 7, "pit", "floor", "pit")
}

func TestAPatrolIsDrawnByClicksAndClosedAtItsFirstPoint(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("spectre_grey", 8, 5)
	d.hit("editor.route")
	for _, cell := range [][]int{{12, 5}, {12, 9}, {8, 5}} {
		d.drag(cell...)
	}
	d.hit("editor.tool.select")
	d.drag(8, 5)
	d.dragWith(platform.MouseLeft, d.camera.toScreen(image.Pt(200, 158)), d.at(13, 10))
	want := []image.Point{{136, 94}, {200, 94}, {216, 174}}
	if spectre, _ := d.selection(); !spectre.Loops || !slices.Equal(spectre.Route, want) {
		t.Errorf("the patrol is %v, looping %v", spectre.Route, spectre.Loops)
	}
}

func TestASwitchAndADoorPairUpByThemselvesAndCanBeLinkedAfresh(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	plate, door, second := d.put("plate", 6, 5), d.put("door_shutter", 10, 5), d.put("door_shutter", 10, 7)
	if plate.Value("channel") != door.Value("channel") || second.Value("channel") == door.Value("channel") {
		t.Fatalf("the channels are %v, %v and %v", plate.Properties, door.Properties, second.Properties)
	}
	d.hit("editor.link")
	d.drag(6, 5)
	if d.checkNow(); len(d.problems.list) > 0 {
		t.Errorf("both doors should open with the plate: %v", d.problems.list)
	}
}

func TestSignsAndPeopleSayWhatIsTyped(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("sign", 6, 5)
	d.write("Кто там")
	d.tap(platform.KeyBackspace, platform.KeyEnter)
	if sign, _ := d.selection(); sign.Value("text") != "Кто та" {
		t.Errorf("the sign says %q", sign.Value("text"))
	}
	d = newLevel(t, level.Town)
	d.put("sailor", 8, 5)
	d.hit("editor.properties")
	d.write("Ahoy")
	d.holding(platform.KeyLeftShift, platform.KeyEnter)
	d.write("Bye")
	d.hit("editor.ok")
	if sailor, _ := d.selection(); sailor.Value("text") != "Ahoy\nBye" {
		t.Errorf("the sailor says %q", sailor.Value("text"))
	}
}

func TestTheStairsTakeTheirPictureWithThem(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	before := len(d.things)
	d.hit("editor.tool.select")
	d.drag(17, 8, 12, 10)
	if stairs, _ := d.selection(); stairs.Class != "stairs" || stairs.Cell() != image.Pt(12, 10) || d.markOf(&stairs) == 0 {
		t.Errorf("%+v has no picture", stairs)
	}
	if d.tap(platform.KeyDelete); len(d.things) != before-2 {
		t.Errorf("%d things are left of %d", len(d.things), before)
	}
	if stairs := d.put("stairs", 8, 8); d.markOf(&stairs) == 0 {
		t.Error("new stairs have no picture")
	}
}

func TestABadNumberIsRefusedInTheDialog(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("spectre_grey", 8, 5)
	d.hit("editor.properties")
	d.fill("speed", "fast")
	d.hit("editor.ok")
	d.expect("editor.properties")
	d.fill("speed", "30")
	d.hit("editor.ok")
	if spectre, _ := d.selection(); spectre.Value("speed") != "30" {
		t.Errorf("its properties are %v", spectre.Properties)
	}
}

func TestARunnersObstaclesLandOnTheTrackAndItsCourseIsProved(t *testing.T) {
	d := newLevel(t, level.Runner)
	d.camera.centre(image.Pt(40*16, 200))
	cactus, net := d.put("cactus_tall", 32, 6), d.put("cargo_net", 48, 15)
	if cactus.Feet.Y != 224 || net.Feet.Y != 204 {
		t.Errorf("the cactus is at %v and the net at %v", cactus.Feet, net.Feet)
	}
	d.hit("editor.prove")
	d.until("the route", func() bool { return d.dialog == nil })
	if !slices.ContainsFunc(d.proof.route, func(feet image.Point) bool { return feet.Y < 200 }) {
		t.Error("the route has no jump")
	}
}

func TestEveryClassOfEveryWorldCanBePlaced(t *testing.T) {
	for _, world := range level.AllWorlds() {
		d := newLevel(t, world)
		for _, it := range slices.Concat(d.catalog.tabs[thingsTab], d.catalog.tabs[propsTab][:1]) {
			d.take(it)
			d.drag(11, 11)
			if thing, _ := d.selection(); thing.Class != it.class {
				t.Errorf("the %s's %s was not placed", world, it.class)
			}
			d.closeDialog()
			d.doc.Undo()
			d.refresh()
		}
	}
}

func TestResizingCarriesTheGroundOnAndRefusesNonsense(t *testing.T) {
	d := newLevel(t, level.Platformer)
	d.menu("editor.resize")
	for _, width := range []string{"wide", "0", "99999999", "80"} {
		d.expect("editor.resize")
		d.fill("width", width)
		d.fill("height", "20")
		d.hit("editor.ok")
	}
	d.expectTop(79, 17, "stone")
	d.expectTop(79, 16, "")
}

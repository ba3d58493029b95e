package editor

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/alloctest"
	"threeroads/internal/edit"
	"threeroads/internal/edit/starter"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/ui/widget"
	"threeroads/internal/watch"
)

func TestEveryScreenIsTranslatedAndFitsInEveryLanguage(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("spectre_grey", 8, 5)
	screens := []func(){
		d.showProperties, d.showMenu, d.showNew, d.showHelp, d.showSettings, d.showResize, d.showPictures, d.showExport, d.showSaveCopy,
		func() { d.Guard(d.Leave) }, d.offerRecovery, d.startRoute, func() { d.mode = linking{} }, func() { d.mode = &pasting{} },
	}
	for _, t := range []tool{selector, brush, rectangle, flood, background, eraser, picker, hand} {
		screens = append(screens, func() { d.tool, d.palette.item = t, d.palette.lastTile })
	}
	screens = append(screens, func() { d.tool, d.palette.item = brush, d.catalog.tabs[thingsTab][0] })
	for _, code := range d.Kit.Words.Codes() {
		must(t, d.Kit.Words.Use(code))
		for _, show := range screens {
			d.closeDialog()
			d.mode, d.Kit.Overflow = nil, ""
			show()
			d.refresh()
			if d.Draw(1); d.Kit.Overflow != "" {
				t.Errorf("%s in %s: %q does not fit", d.Name(), code, d.Kit.Overflow)
			}
			if i := slices.IndexFunc(d.controls(), func(c widget.Control) bool { return !c.Box.In(gfx.Screen()) }); i >= 0 {
				t.Errorf("%s in %s: %s is off the screen", d.Name(), code, d.controls()[i].ID)
			}
		}
		for _, news := range []string{"pictures_added", "layer_is_hidden", "cannot_link", "in_a_wall", "nothing_to_win", "proved", "survived", "saved"} {
			if words := d.Kit.Words.With("editor."+news, "my-level.tmx"); d.Kit.Body.Width(words) > hintWidth {
				t.Errorf("%q does not fit", words)
			}
		}
		if unknown := d.Kit.Words.Unknown(); len(unknown) > 0 {
			t.Errorf("%s has no message for %q", code, unknown)
		}
	}
}

func TestEveryTerrainEntityPropAndPropertyHasAName(t *testing.T) {
	d := newDesk(t, blindStage)
	expect := func(prefix, name string) {
		if d.Kit.Words.Or(prefix+name, "") == "" {
			t.Errorf("there is no message %s%s", prefix, name)
		}
	}
	for _, world := range d.worlds {
		for _, style := range world.Styles {
			d.start(world, style, starter.Least)
			for _, it := range d.catalog.tabs[tilesTab] {
				expect("editor.terrain.", it.class)
			}
		}
		for _, it := range slices.Concat(d.catalog.tabs[thingsTab], d.catalog.tabs[propsTab]) {
			expect("editor.class.", it.class)
			for _, property := range d.catalog.kind(it.class).Properties {
				expect("editor.property.", property.Name)
			}
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("plate", 6, 5)
	d.put("door_shutter", 10, 5)
	d.ctrl(platform.KeyS)
	d.until("the check", func() bool { return d.problems.quiet > checkAfter && d.problems.checking == nil })
	d.file, d.needs, d.showSolids = watch.Files{}, watch.Files{}, true // a look at the disk allocates, three times a second
	if allocations := alloctest.Count(50, func() { d.frame() }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestNoMashingBreaksTheEditorOrItsHistory(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	world := d.world
	t.Setenv("HOME", t.TempDir()) // where the dialog for pictures begins
	keys := []platform.Key{
		platform.KeyV, platform.KeyB, platform.KeyR, platform.KeyF, platform.KeyE, platform.KeyI, platform.KeyT, platform.KeyL, platform.KeyC, platform.KeyX, platform.KeyZ, platform.KeyY,
		platform.Key2, platform.Key3, platform.KeyPeriod, platform.KeySpace, platform.KeyRight, platform.KeyDelete, platform.KeyEscape, platform.KeyLeftControl, platform.KeyLeftShift, platform.KeyEnter,
	}
	event := rapid.Custom(func(t *rapid.T) platform.Event {
		kinds := []platform.EventKind{platform.EventKeyDown, platform.EventKeyDown, platform.EventKeyUp, platform.EventMouseMove, platform.EventMouseDown, platform.EventMouseUp, platform.EventMouseWheel}
		return platform.Event{
			Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Key: rapid.SampledFrom(keys).Draw(t, "key"), Mouse: platform.MouseButton(rapid.IntRange(0, 2).Draw(t, "button")),
			X: 10 * rapid.IntRange(-1, 49).Draw(t, "x"), Y: 10 * rapid.IntRange(3, 28).Draw(t, "y"), Wheel: rapid.IntRange(-1, 1).Draw(t, "wheel"),
		}
	})
	rapid.Check(t, func(r *rapid.T) {
		d.start(world, world.Styles[0], image.Pt(world.Size[0], world.Size[1]))
		d.input.Pointer = image.Pt(-1, -1)
		fresh := map[*edit.Document]string{d.doc: d.written()} // mashing can start other levels
		for _, e := range rapid.SliceOfN(event, 40, 40).Draw(r, "events") {
			if d.Update(input.Frame{Events: []platform.Event{e}}); fresh[d.doc] == "" {
				fresh[d.doc] = d.written()
			}
		}
		d.Draw(1)
		for doc, want := range fresh {
			for doc.CanUndo() {
				doc.Undo()
			}
			if string(doc.Map.Encode()) != want {
				r.Fatal("undoing everything did not bring the new level back")
			}
		}
		d.refresh()
	})
}

package edit

import (
	"image"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/level"
	"threeroads/internal/tiled"
)

func blank(width, height int) (*Document, *tiled.Layer) {
	layer := &tiled.Layer{Kind: tiled.TileLayer, ID: 1, Name: "terrain", Tiles: make([]tiled.GID, width*height)}
	return New(&tiled.Map{Width: width, Height: height, TileWidth: 16, TileHeight: 16, Layers: []*tiled.Layer{layer}}), layer
}

func written(d *Document) string { return string(d.Map.Encode()) }

var anyCell = rapid.Custom(func(t *rapid.T) image.Point {
	return image.Pt(rapid.IntRange(-2, 9).Draw(t, "x"), rapid.IntRange(-2, 9).Draw(t, "y"))
})

// scribble makes one change of any kind.
func scribble(t *rapid.T, d *Document) {
	layer, tile := rapid.SampledFrom(d.TileLayers()).Draw(t, "layer"), tiled.GID(rapid.IntRange(0, 3).Draw(t, "tile"))
	a, b, id := anyCell.Draw(t, "a"), anyCell.Draw(t, "b"), rapid.IntRange(1, 3).Draw(t, "id")
	property := tiled.Property{Name: "text", Value: rapid.SampledFrom([]string{"", "a", "b"}).Draw(t, "value")}
	changes := []func(){
		func() { d.Stroke(layer, a, b, tile) },
		func() { d.Fill(layer, Span(a, b), tile) },
		func() { d.Flood(layer, a, tile) },
		func() { d.FillBackground(layer, tile) },
		func() { d.Add(Thing{Class: "coin", Feet: a.Mul(16)}) },
		func() { d.Add(Thing{Class: level.StartClass, Feet: a.Mul(16)}) },
		func() { d.Remove(id) },
		func() { d.Move(id, a) },
		func() { d.Reshape(id, Thing{Route: []image.Point{a, b}}) },
		func() { d.Reshape(id, Thing{Area: Pixels(Span(a, b))}) },
		func() { d.Set(id, property) },
		func() { d.Link(id, 1) },
		func() { d.SetProperty(property) },
		func() { d.Paste(d.Copy(Span(a, b)), b) },
		func() { d.Clear(Span(a, b)) },
		func() { _ = d.Resize(a, b.Div(3)) }, // a size below one is refused, and changes nothing
		func() { _, _ = d.AddLayer("more") }, // these maps are far from the limit
		func() { d.RemoveLayer(layer) },
		func() { d.MoveLayer(layer, 2*(id%2)-1) },
		func() { d.ToggleLayer(layer) },
		func() { other, _ := blank(id, id); d.Replace(other.Map) },
	}
	changes[rapid.IntRange(0, len(changes)-1).Draw(t, "change")]()
}

func TestUndoAndRedoVisitEveryStateAndOnlyTheSavedOneIsClean(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, _ := blank(8, 8)
		states, now, saved := []string{written(d)}, 0, 0
		t.Repeat(map[string]func(*rapid.T){
			"change": func(t *rapid.T) {
				scribble(t, d)
				scribble(t, d)
				if len(d.pending) > 0 {
					if saved > now {
						saved = -1
					}
					states, now = append(states[:now+1], written(d)), now+1
				}
				d.Commit()
			},
			"cancel": func(t *rapid.T) { scribble(t, d); d.Rollback() },
			"undo":   func(*rapid.T) { d.Undo(); now = max(0, now-1) },
			"redo":   func(*rapid.T) { d.Redo(); now = min(len(states)-1, now+1) },
			"save":   func(*rapid.T) { d.MarkSaved(); saved = now },
			"": func(t *rapid.T) {
				if written(d) != states[now] || d.Dirty() != (now != saved) {
					t.Fatalf("at state %d, saved at %d, dirty %v:\n%s\nwant\n%s", now, saved, d.Dirty(), written(d), states[now])
				}
			},
		})
	})
}

func TestASnapshotIsUntouchedByLaterChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, _ := blank(8, 8)
		for range 8 {
			scribble(t, d)
		}
		snapshot, want := d.Snapshot(), written(d)
		for range 8 {
			scribble(t, d)
		}
		if d.Undo(); string(snapshot.Encode()) != want {
			t.Fatal("the snapshot changed")
		}
	})
}

func TestChangesThatChangeNothingLeaveTheMapClean(t *testing.T) {
	d, layer := blank(4, 4)
	id := d.Add(Thing{Class: level.StartClass, Feet: image.Pt(8, 14)})
	d.MarkSaved()
	d.Fill(layer, d.Bounds(), 0)
	d.Stroke(layer, image.Pt(-1, -1), image.Pt(-1, 9), 1)
	d.Move(id, image.Point{})
	d.Add(Thing{Class: level.StartClass, Feet: image.Pt(8, 14)})
	d.Set(id, tiled.Property{Name: "facing"})
	d.SetProperty(tiled.Property{Name: "name"})
	d.MoveLayer(layer, 1)
	d.RemoveLayer(layer)
	if err := d.Resize(image.Pt(4, 4), image.Point{}); err != nil || d.Dirty() {
		t.Errorf("dirty %v, %v", d.Dirty(), err)
	}
}

func TestHistoryIsUnlimitedAndCostsWhatTheEditDoesNotWhatTheMapDoes(t *testing.T) {
	const steps = 20000
	d, layer := blank(1024, 1024)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range steps {
		cell := image.Pt(i%1024, i/1024)
		d.Stroke(layer, cell, cell, 1)
		d.Commit()
	}
	for d.CanUndo() {
		d.Undo()
	}
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / steps; each > 512 {
		t.Errorf("a step of one cell took %d bytes", each)
	}
	if slices.Contains(layer.Tiles, 1) || d.Dirty() {
		t.Error("the oldest steps could not be undone")
	}
}

func TestAStrokeHasNoGapsNotEvenAtCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, layer := blank(12, 12)
		from, to := anyCell.Draw(t, "from").Add(image.Pt(2, 2)), anyCell.Draw(t, "to").Add(image.Pt(2, 2))
		d.Stroke(layer, from, to, 1)
		if d.Flood(layer, from, 2); d.Tile(layer, to) != 2 || slices.Contains(layer.Tiles, 1) {
			t.Fatalf("the stroke is broken: %v", layer.Tiles)
		}
	})
}

func TestAFloodStopsAtWallsOnAnyVisibleLayerAndTheBackgroundFillsTheRest(t *testing.T) {
	d, walls := blank(3, 1)
	d.Fill(walls, image.Rect(1, 0, 2, 1), 1)
	rugs, _ := d.AddLayer("rugs")
	d.Flood(rugs, image.Pt(0, 0), 2)
	d.FillBackground(walls, 3)
	if !slices.Equal(rugs.Tiles, []tiled.GID{2, 0, 0}) || !slices.Equal(walls.Tiles, []tiled.GID{3, 1, 3}) {
		t.Errorf("rugs %v, walls %v", rugs.Tiles, walls.Tiles)
	}
}

func TestAPasteBringsTilesAndThingsButNoSecondStart(t *testing.T) {
	d, layer := blank(4, 1)
	d.Fill(layer, image.Rect(0, 0, 1, 1), 5)
	d.Add(Thing{Class: level.StartClass, Feet: image.Pt(8, 16)})
	d.Add(Thing{Class: "sign", Feet: image.Pt(24, 16), Properties: tiled.Properties{{Name: "text", Value: "Hi"}}})
	d.Paste(d.Copy(image.Rect(0, 0, 2, 1)), image.Pt(2, 0))
	things := d.Things()
	if !slices.Equal(layer.Tiles, []tiled.GID{5, 0, 5, 0}) || len(things) != 3 || things[2].Feet != image.Pt(56, 16) || things[2].Value("text") != "Hi" {
		t.Errorf("tiles %v, things %+v", layer.Tiles, things)
	}
}

func TestResizingKeepsThingsOnTheirTilesAndRefusesWhatCouldNotBeReadBack(t *testing.T) {
	d, layer := blank(3, 1)
	d.Fill(layer, image.Rect(0, 0, 1, 1), 5)
	d.Add(Thing{Class: "coin", Feet: image.Pt(8, 14)})
	d.Add(Thing{Class: "pot", Feet: image.Pt(40, 14)})
	err := d.Resize(image.Pt(2, 2), image.Pt(0, 1))
	if things := d.Things(); err != nil || len(things) != 1 || d.Tile(layer, things[0].Cell()) != 5 {
		t.Errorf("things %+v, tiles %v, %v", things, layer.Tiles, err)
	}
	if d.Resize(image.Pt(5000, 5000), image.Point{}) == nil {
		t.Error("a map over the limit was made")
	}
}

func TestThingsAreWhereTheGameHasThemWhateverTheTileSizeAndLayerOffset(t *testing.T) {
	d, _ := blank(4, 4)
	d.Map.TileWidth, d.Map.TileHeight = 32, 32
	objects := &tiled.Layer{Kind: tiled.ObjectLayer, Offset: tiled.Point{X: 10}}
	d.Map.Layers = append(d.Map.Layers, objects)
	thing, _ := d.Thing(d.Add(Thing{Class: "coin", Feet: image.Pt(24, 14)}))
	if at := objects.Objects[0].At; thing.Feet != image.Pt(24, 14) || at != (tiled.Point{X: 38, Y: 28}) {
		t.Errorf("its feet are at %v, and it is written at %v", thing.Feet, at)
	}
}

package editor

import (
	"image"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"threeroads/internal/edit"
	"threeroads/internal/edit/starter"
	"threeroads/internal/input"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/ui"
	"threeroads/internal/ui/widget"
	"threeroads/resources"
	"threeroads/scenes/view"
)

// noGraphics draws nothing.
type noGraphics struct{ platform.Graphics }

func (noGraphics) NewTexture(*image.NRGBA) (platform.Texture, error)      { return platform.Canvas + 1, nil }
func (noGraphics) NewTarget(int, int) (platform.Texture, error)           { return platform.Canvas + 2, nil }
func (noGraphics) FreeTexture(platform.Texture)                           {}
func (noGraphics) SetTarget(platform.Texture)                             {}
func (noGraphics) Clear(platform.Color)                                   {}
func (noGraphics) Draw(platform.Texture, platform.Blend, []platform.Quad) {}

// desk is the editor, worked only by the events that a mouse and a keyboard give.
type desk struct {
	*Editor
	t        testing.TB
	left     bool
	revealed string
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loadStage(graphics platform.Graphics) (*view.Stage, error) {
	words, err := lang.Load(resources.Text)
	if err != nil {
		return nil, err
	}
	return view.LoadStage(graphics, words)
}

// blindStage is shared by the tests, so that the atlas is decoded once.
var blindStage = sync.OnceValues(func() (*view.Stage, error) { return loadStage(noGraphics{}) })

// newDesk returns an editor with no map yet.
func newDesk(t testing.TB, load func() (*view.Stage, error)) *desk {
	t.Helper()
	stage, err := load()
	must(t, err)
	words := stage.Words
	must(t, words.Use(lang.Default))
	bindings, err := input.LoadDefaults(resources.Input)
	must(t, err)
	kit, err := ui.NewKit(ui.Parts{
		Canvas: stage.Canvas, Sprites: stage.Sprites, Display: stage.HUD.Display, Body: stage.HUD.Body,
		Play: func(string) {}, Words: words, Devices: input.NewDevices(bindings, input.Tuning{}), KeyLabel: func(platform.Key) string { return "" },
	})
	must(t, err)
	d, folder := &desk{t: t}, t.TempDir()
	leave := func() { d.left = true }
	d.Editor, err = New(Host{
		Kit: kit, Stage: stage, Levels: filepath.Join(folder, "levels"), Recovery: filepath.Join(folder, "recovery"),
		Hear: func(view.Cue) {}, Hints: func(level.World) []ui.Prompt { return []ui.Prompt{ui.NewPrompt("hint.jump", input.Jump)} }, Browse: leave, Leave: leave,
		Reveal: func(folder string) error { d.revealed = folder; return nil },
	})
	must(t, err)
	t.Cleanup(func() { _ = d.keeper.Discard() }) // so that nothing is writing while the folder is removed
	return d
}

func newLevel(t testing.TB, name level.World) *desk {
	t.Helper()
	d := newDesk(t, blindStage)
	world := d.worlds[slices.IndexFunc(d.worlds, func(w *starter.World) bool { return w.Name == name })]
	d.start(world, world.Styles[0], image.Pt(world.Size[0], world.Size[1]))
	return d
}

func (d *desk) start(world *starter.World, style starter.Style, size image.Point) {
	m, err := world.New("My level", style, size, d.say)
	must(d.t, err)
	d.startSession(m, "")
}

func (d *desk) frame(events ...platform.Event) {
	d.Update(d.Kit.Devices.Update(events, time.Second/60))
	d.Kit.Age++
	d.Tick()
	d.Draw(1)
}

// until lets frames pass, and the work in the background with them.
func (d *desk) until(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); d.frame() {
		if time.Sleep(time.Millisecond / 10); time.Now().After(deadline) {
			d.t.Fatalf("still waiting for %s, at %s", what, d.Name())
		}
	}
}

func mouse(kind platform.EventKind, button platform.MouseButton, at image.Point) platform.Event {
	return platform.Event{Kind: kind, Mouse: button, X: at.X, Y: at.Y}
}

func (d *desk) dragWith(button platform.MouseButton, points ...image.Point) {
	d.frame(mouse(platform.EventMouseMove, 0, points[0]), mouse(platform.EventMouseDown, button, points[0]))
	for _, point := range points[1:] {
		d.frame(mouse(platform.EventMouseMove, 0, point))
	}
	d.frame(mouse(platform.EventMouseUp, button, points[len(points)-1]))
}

// at is the middle of a cell on the screen.
func (d *desk) at(column, row int) image.Point {
	return d.camera.toScreen(image.Pt(column*16+8, row*16+8))
}

// drag takes cells as column, row, column, row... One is a click.
func (d *desk) drag(cells ...int) {
	var points []image.Point
	for cell := range slices.Chunk(cells, 2) {
		points = append(points, d.at(cell[0], cell[1]))
	}
	d.dragWith(platform.MouseLeft, points...)
}

// hit clicks controls.
func (d *desk) hit(ids ...string) {
	d.t.Helper()
	for _, id := range ids {
		sheet := &d.sheet
		if d.dialog != nil {
			sheet = &d.dialog.Sheet
		}
		c := sheet.Find(id)
		if c == nil {
			d.t.Fatalf("%s has no control %s", d.Name(), id)
		}
		d.dragWith(platform.MouseLeft, middle(c.Box))
	}
}

func keyEvent(key platform.Key, down bool) platform.Event {
	return platform.Event{Kind: map[bool]platform.EventKind{true: platform.EventKeyDown, false: platform.EventKeyUp}[down], Key: key}
}

func (d *desk) tap(keys ...platform.Key) {
	for _, key := range keys {
		d.frame(keyEvent(key, true), keyEvent(key, false))
	}
}

func (d *desk) holding(modifier platform.Key, keys ...platform.Key) {
	d.frame(keyEvent(modifier, true))
	d.tap(keys...)
	d.frame(keyEvent(modifier, false))
}

func (d *desk) ctrl(keys ...platform.Key) { d.holding(platform.KeyLeftControl, keys...) }

func (d *desk) write(words string) {
	for _, letter := range words {
		d.frame(platform.Event{Kind: platform.EventText, Rune: letter})
	}
}

// fill replaces the text of a field.
func (d *desk) fill(id, words string) {
	d.t.Helper()
	d.hit(id)
	d.ctrl(platform.KeyA)
	d.write(words)
}

// put places a thing from the palette by dragging over cells, and returns it.
func (d *desk) put(class string, cells ...int) edit.Thing {
	d.t.Helper()
	d.hit("editor.tab.things", "thing."+class)
	d.drag(cells...)
	thing, _ := d.selection()
	return thing
}

func (d *desk) expect(name string) {
	d.t.Helper()
	if d.Name() != name {
		d.t.Fatalf("at %s (%s), want %s", d.Name(), d.status.news, name)
	}
}

// expectTop checks the terrain that shows in each of a row's cells, from a column on.
func (d *desk) expectTop(column, row int, terrains ...string) {
	d.t.Helper()
	for i, want := range terrains {
		cell := image.Pt(column+i, row)
		if top := d.doc.Top(cell); (top == nil) != (want == "") || top != nil && d.doc.Tile(top, cell) != d.doc.Terrain(want) {
			d.t.Fatalf("%v is not %q", cell, want)
		}
	}
}

func (d *desk) written() string { return string(d.doc.Map.Encode()) }

func (d *desk) menu(id string) {
	d.t.Helper()
	d.hit("editor.menu", id)
}

func (d *desk) controls() []widget.Control {
	if d.dialog != nil {
		return d.dialog.Controls
	}
	return d.sheet.Controls
}

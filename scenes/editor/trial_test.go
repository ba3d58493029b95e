package editor

import (
	"image"
	"slices"
	"testing"

	"threeroads/internal/edit"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/scenes/view"
)

func TestOneKeyPlaysFromTheCursorAndReturnsToAnUntouchedMap(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.frame(mouse(platform.EventMouseMove, 0, d.at(12, 6)))
	d.tap(platform.KeyP)
	d.expect("editor.playtest")
	if at := d.playtest.game.Player(0).Position(); at.X.Round() != 200 || at.Y.Round() != 110 {
		t.Errorf("the hero is at %v", at)
	}
	d.tap(platform.KeyP)
	d.expect("editor.heading")
	d.hit("editor.play")
	d.frame(keyEvent(platform.KeyRight, true))
	d.until("the win", func() bool { return d.Name() == "results.won" })
	d.until("the editor", func() bool { return d.Name() == "editor.heading" })
}

func TestAPlaytestStandsStillWhilePausedAndItsMenuLeadsBackToAnUntouchedMap(t *testing.T) {
	d := newLevel(t, level.Platformer)
	d.hit("editor.play")
	for _, stop := range []platform.Event{keyEvent(platform.KeyEscape, true), {Kind: platform.EventFocusLost}} {
		d.frame(stop, keyEvent(platform.KeyEscape, false))
		ticks := d.playtest.game.Result().Ticks
		d.frame()
		if d.expect("pause.heading"); d.playtest.game.Result().Ticks != ticks {
			t.Error("the level went on")
		}
		d.tap(platform.KeyEscape)
		d.expect("editor.playtest")
	}
	d.dragWith(platform.MouseLeft, d.at(5, 5))
	d.dragWith(platform.MouseLeft, middle(d.playtest.menu.(pause).dialog.Boxes[2]))
	d.expect("editor.heading")
}

func TestAPotionIsDrunkFromAPlaytestsInventory(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.doc.Add(edit.Thing{Class: "potion", Feet: d.world.Stand(image.Pt(3, 8))})
	d.doc.Commit()
	d.hit("editor.play")
	health := d.playtest.game.Player(0).Health()
	health.Now = 1
	potion := func() int {
		return slices.IndexFunc(d.playtest.view.Inventory().Items(&d.playtest.view.Frame), func(it view.Item) bool { return it.Count > 0 && it.Use[0] != 0 })
	}
	d.until("the potion", func() bool { return potion() >= 0 })
	d.tap(platform.KeyTab)
	d.expect("inventory.heading")
	for range potion() {
		d.tap(platform.KeyRight)
	}
	d.tap(platform.KeyEnter)
	d.expect("editor.playtest")
	d.until("the cure", func() bool { return health.Now > 1 })
}

func TestAProblemIsListedAndLeadsToItsPlace(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.put("plate", 6, 5)
	door := d.put("door_shutter", 10, 5)
	d.dragWith(platform.MouseRight, d.at(6, 5)) // which leaves it with no plate
	d.until("the check", func() bool { return len(d.problems.list) > 0 })
	d.camera.centre(image.Pt(900, 900))
	d.hit("editor.tool.hand", "editor.play")
	d.expect("editor.problems")
	if d.hit("problem.0"); d.selected != door.ID || !door.Area.In(d.camera.visible()) {
		t.Errorf("thing %d is selected, and the view is of %v", d.selected, d.camera.visible())
	}
	d.hit("editor.delete")
	d.until("the next check", func() bool { return len(d.problems.list) == 0 })
}

func TestAMissingStartLeadsToTheStartInThePalette(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.dragWith(platform.MouseRight, d.at(3, 8))
	d.hit("editor.problems", "problem.0")
	d.drag(5, 5)
	d.hit("editor.play")
	d.expect("editor.playtest")
}

func TestProveItShowsTheRouteUntilTheMapChangesOrSaysThatItFoundNone(t *testing.T) {
	d := newLevel(t, level.Dungeon)
	d.hit("editor.prove")
	d.until("the route", func() bool { return d.dialog == nil })
	if route := d.proof.route; len(route) == 0 || route[0].X > 4*16 || route[len(route)-1].X < 16*16 {
		t.Fatalf("the route is %v", route)
	}
	d.hit("editor.tool.rectangle")
	if d.drag(2, 7, 4, 9); d.proof.route != nil {
		t.Error("the route outlived a change")
	}
	d.hit("tile.Floor")
	d.drag(3, 8) // a cell for the start
	d.hit("editor.prove")
	d.until("the verdict", func() bool { return d.Name() != "editor.proving" })
	d.expect("editor.no_route")
}

func TestCancellingProveItStopsTheSolver(t *testing.T) {
	d := newDesk(t, blindStage)
	long, err := level.Shipped(level.Dungeon, "floor-5")
	must(t, err)
	must(t, d.Copy(long))
	d.hit("editor.prove")
	search := d.proof.search
	d.until("progress", func() bool { return search.tried.Load() > 0 })
	d.hit("editor.cancel")
	if v := <-search.done; v.err == nil || d.dialog != nil || d.proof.route != nil {
		t.Errorf("the search went on: %v", v.err)
	}
}

//go:build !raylib

// raylib has no virtual pad. Its share of these rules is tested on samples, in package poll.

package conformance

import (
	"slices"
	"testing"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/platform/sdl/virtualpad"
)

func plugIn(t *testing.T, window platform.Window, family platform.PadFamily) (*virtualpad.Pad, platform.PadID) {
	t.Helper()
	window.Poll() // any real pads
	pad := must(virtualpad.Attach(family))
	events := window.Poll()
	added := only(platform.EventPadAdded, events)
	if len(added) != 1 || added[0].Family != family || added[0].Name == "" {
		t.Fatalf("plugging in family %d gave %+v", family, events)
	}
	return pad, added[0].Pad
}

func TestEveryFamilyOfPadReportsButtonsByPosition(t *testing.T) {
	window := platformtest.Open(t)
	for _, family := range []platform.PadFamily{platform.FamilyGeneric, platform.FamilyXbox, platform.FamilyPlayStation, platform.FamilyNintendo} {
		pad, id := plugIn(t, window, family)
		for button := range platform.ButtonCount {
			pad.Press(button)
			await(t, window, platform.Event{Kind: platform.EventPadDown, Pad: id, Button: button})
			pad.Release(button)
			await(t, window, platform.Event{Kind: platform.EventPadUp, Pad: id, Button: button})
		}
	}
}

func TestSticksAndTriggersReachTheirEnds(t *testing.T) {
	window := platformtest.Open(t)
	pad, id := plugIn(t, window, platform.FamilyXbox)
	for axis := range platform.AxisCount {
		values := []float32{1, 0, -1}
		if axis >= platform.AxisLeftTrigger {
			values = values[:2]
		}
		for _, value := range values {
			pad.Move(axis, value)
			await(t, window, platform.Event{Kind: platform.EventPadAxis, Pad: id, Axis: axis, Value: value})
		}
	}
}

func TestUnpluggingOnePadLeavesTheOtherAndReplugGivesANewID(t *testing.T) {
	window := platformtest.Open(t)
	first, firstID := plugIn(t, window, platform.FamilyXbox)
	second, secondID := plugIn(t, window, platform.FamilyXbox)
	first.Detach()
	await(t, window, platform.Event{Kind: platform.EventPadRemoved, Pad: firstID})
	window.Rumble(firstID, 1, 1, 100)
	second.Press(platform.ButtonStart)
	await(t, window, platform.Event{Kind: platform.EventPadDown, Pad: secondID, Button: platform.ButtonStart})
	if _, id := plugIn(t, window, platform.FamilyXbox); id == firstID || id == secondID {
		t.Errorf("ID %d was used again", id)
	}
}

func TestRumbleShakesOnlyItsPad(t *testing.T) {
	window := platformtest.Open(t)
	shaken, id := plugIn(t, window, platform.FamilyPlayStation)
	still, _ := plugIn(t, window, platform.FamilyXbox)
	window.Rumble(id, 0.5, 0.5, 0)
	window.Rumble(id, 7, -1, 100)
	if want := []virtualpad.Rumble{{Heavy: 1}}; !slices.Equal(shaken.Rumbles(), want) || len(still.Rumbles()) > 0 {
		t.Errorf("the pads felt %v and %v", shaken.Rumbles(), still.Rumbles())
	}
}

func TestANewPadTellsWhereItsAxesRest(t *testing.T) {
	window := platformtest.Open(t)
	window.Poll()
	must(virtualpad.Attach(platform.FamilyXbox)).Move(platform.AxisLeftY, -1)
	window.Poll()
	if moved := only(platform.EventPadAxis, window.Poll()); len(moved) != 1 || moved[0].Axis != platform.AxisLeftY || moved[0].Value != -1 {
		t.Errorf("got %+v", moved)
	}
}

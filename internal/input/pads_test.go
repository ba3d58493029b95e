package input

import (
	"maps"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

func plug(id platform.PadID) platform.Event {
	return platform.Event{Kind: platform.EventPadAdded, Pad: id, Family: platform.FamilyPlayStation}
}

func unplug(id platform.PadID) platform.Event {
	return platform.Event{Kind: platform.EventPadRemoved, Pad: id}
}

func pad(id platform.PadID, b platform.PadButton) platform.Event {
	return platform.Event{Kind: platform.EventPadDown, Pad: id, Button: b}
}

func tilt(id platform.PadID, axis platform.PadAxis, value float32) platform.Event {
	return platform.Event{Kind: platform.EventPadAxis, Pad: id, Axis: axis, Value: value}
}

func TestTheStickHasADeadZoneAndDoesNotChatter(t *testing.T) {
	b := playing(t, "", 1)
	b.send(plug(1))
	for _, step := range []struct {
		x, y float32
		want command.Command
	}{
		{0.3, 0.2, 0}, {0.4, 0, 0}, {0.5, 0, command.Right}, {0.4, 0, command.Right}, {0.3, 0, 0},
		{-0.95, 0.3, command.Left}, {-0.7, -0.7, command.Left | command.Up},
	} {
		b.send(tilt(1, platform.AxisLeftY, step.y), tilt(1, platform.AxisLeftX, step.x))
		b.expect(step.want)
	}
}

func TestALostPadLetsGoAndInterrupts(t *testing.T) {
	b := playing(t, "", 1)
	b.send(plug(1), pad(1, platform.ButtonLeft))
	b.expect(command.Left)
	if frame := b.send(unplug(1), pad(1, platform.ButtonSouth)); !frame.Interrupted || !frame.PadLost || b.InUse().IsPad {
		t.Errorf("frame %+v, using %+v", frame, b.InUse())
	}
	b.expect(0)
}

func TestTheDeviceInUseIsTheLastOnePressed(t *testing.T) {
	b := playing(t, "", 1)
	if b.send(plug(1), tilt(1, platform.AxisLeftX, 0.2)); b.InUse().IsPad || len(maps.Collect(b.PadsInHand())) != 0 {
		t.Error("a drifting pad took over")
	}
	if b.send(pad(1, platform.ButtonWest)); b.InUse() != (Device{true, platform.FamilyPlayStation}) || len(maps.Collect(b.PadsInHand())) != 1 {
		t.Errorf("using %+v", b.InUse())
	}
	if b.send(down(platform.KeyA)); b.InUse().IsPad {
		t.Error("the keyboard did not take over")
	}
}

func TestTwoPlayersShareAKeyboardAndAPad(t *testing.T) {
	b := playing(t, "", 2)
	if b.HasDevice(1) {
		t.Error("player two has a device before any pad")
	}
	b.send(plug(1), pad(1, platform.ButtonSouth), down(platform.KeyA))
	if got := b.Commands(); got != (command.Set{command.Left, command.Jump}) || !b.HasDevice(1) {
		t.Errorf("got %v", got)
	}
}

func TestAReplacedPadReturnsToItsPlayer(t *testing.T) {
	for _, lost := range []platform.PadID{1, 2} {
		b := playing(t, "", 2)
		b.send(plug(1), plug(2))
		seats := maps.Collect(b.PadsInHand())
		b.send(unplug(lost), plug(3), pad(3, platform.ButtonWest))
		var want command.Set
		want[seats[lost]] = command.Attack
		if got := b.Commands(); got != want || seats[1] == seats[2] {
			t.Errorf("seats %v, pad %d replaced: got %v", seats, lost, got)
		}
	}
}

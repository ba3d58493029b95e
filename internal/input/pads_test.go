package input

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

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

// connect sends events, and waits for the axes of new pads to be believed.
func (b bench) connect(events ...platform.Event) {
	b.send(events...)
	b.count(0, settleFrames)
}

func TestTheStickHasADeadZoneAndDoesNotChatter(t *testing.T) {
	b := playing(t, "", 1)
	b.connect(plug(1))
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
	b.connect(plug(1))
	if b.send(tilt(1, platform.AxisLeftX, 0.2)); b.InUse().IsPad || len(maps.Collect(b.PadsInHand())) != 0 {
		t.Error("a drifting pad took over")
	}
	if b.send(pad(1, platform.ButtonWest)); b.InUse().Family != platform.FamilyPlayStation || len(maps.Collect(b.PadsInHand())) != 1 {
		t.Errorf("using %+v", b.InUse())
	}
	if b.send(down(platform.KeyA)); b.InUse().IsPad {
		t.Error("the keyboard did not take over")
	}
}

func TestTwoPlayersShareAKeyboardAndAPad(t *testing.T) {
	b := playing(t, "", 2)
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

func TestAnAxisThatRestsAtAnEndMovesNothing(t *testing.T) {
	for axis := range platform.AxisCount {
		for _, end := range []float32{-1, 1} {
			b := playing(t, "", 1)
			b.send(plug(1))
			b.send(tilt(1, axis, end)) // as SDL reports it, a frame late
			for i := range 100 {
				value := end * []float32{1, 0.97, 1, 0.5, 0, -1, 0, 1}[i%8] // jitter, and a pedal that is pressed
				if b.send(tilt(1, axis, value)).Touched || b.Holding(^Action(0)) {
					t.Fatalf("axis %d, which rests at %v, did something at %v", axis, end, value)
				}
			}
		}
	}
}

func TestAStickThatWasHeldAsItWasPluggedInWorksOnceLetGo(t *testing.T) {
	b := playing(t, "", 1)
	b.connect(plug(1), tilt(1, platform.AxisLeftX, 1))
	b.expect(0)
	b.connect(tilt(1, platform.AxisLeftX, 0))
	b.send(tilt(1, platform.AxisLeftX, 1))
	b.expect(command.Right)
}

func TestDriftWithinTheChosenDeadZoneMovesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, zone := playing(t, "", 1), rapid.Float64Range(0.1, 0.9).Draw(t, "zone")
		b.Configure(Custom{}, Tuning{StickDeadZone: zone, TriggerDeadZone: zone})
		b.connect(plug(1))
		for _, drift := range rapid.SliceOf(rapid.Float64Range(-0.7*zone, 0.7*zone)).Draw(t, "drift") {
			if axis := rapid.IntRange(0, int(platform.AxisCount)-1).Draw(t, "axis"); b.send(tilt(1, platform.PadAxis(axis), float32(drift))).Touched {
				t.Fatal("it moved")
			}
		}
		b.send(tilt(1, platform.AxisLeftY, 0), tilt(1, platform.AxisLeftX, float32(zone+0.01)), tilt(1, platform.AxisLeftTrigger, float32(zone+0.01)))
		if b.expect(command.Right); !b.Holding(Rewind) {
			t.Fatal("the trigger did nothing beyond its dead zone")
		}
	})
}

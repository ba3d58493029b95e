package input

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"pgregory.net/rapid"

	"threeroads/internal/alloctest"
	"threeroads/internal/command"
	"threeroads/internal/platform"
	"threeroads/resources"
)

// bench is the shipped bindings, with shorthand for sending them events.
type bench struct {
	*Devices
	t rapid.TB
}

func newBench(t rapid.TB) bench {
	bindings, err := LoadDefaults(resources.Input)
	if err != nil {
		t.Fatal(err)
	}
	return bench{NewDevices(bindings, usualTuning()), t}
}

func usualTuning() Tuning { return Tuning{StickDeadZone: 0.45, TriggerDeadZone: 0.3} }

func playing(t rapid.TB, world string, players int) bench {
	b := newBench(t)
	b.Play(world, players)
	return b
}

func (b bench) send(events ...platform.Event) Frame { return b.Update(events, time.Second/60) }

// expect checks what player one does in the next ticks.
func (b bench) expect(ticks ...command.Command) {
	b.t.Helper()
	for i, want := range ticks {
		if got := b.Commands()[0]; got != want {
			b.t.Fatalf("tick %d: got %08b, want %08b", i, got, want)
		}
	}
}

func down(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.EventKeyDown, Key: key}
}
func up(key platform.Key) platform.Event { return platform.Event{Kind: platform.EventKeyUp, Key: key} }

func TestTheDefaultKeys(t *testing.T) {
	for want, keys := range map[command.Command][]platform.Key{
		command.Left: {platform.KeyLeft, platform.KeyA}, command.Right: {platform.KeyRight, platform.KeyD},
		command.Up: {platform.KeyUp, platform.KeyW}, command.Down: {platform.KeyDown, platform.KeyS},
		command.Jump: {platform.KeySpace}, command.Attack: {platform.KeyJ, platform.KeyX},
		command.Special: {platform.KeyK, platform.KeyC}, command.Interact: {platform.KeyE},
	} {
		for _, key := range keys {
			b := playing(t, "platformer", 1)
			b.send(down(key))
			b.expect(want, want)
		}
	}
}

func TestUpAndWJumpInTheRunner(t *testing.T) {
	for _, key := range []platform.Key{platform.KeyUp, platform.KeyW} {
		b := playing(t, "runner", 1)
		b.send(down(key))
		b.expect(command.Up | command.Jump)
	}
}

func TestATapShorterThanATickIsSeen(t *testing.T) {
	b := playing(t, "", 1)
	b.send(down(platform.KeySpace), up(platform.KeySpace))
	b.expect(command.Jump, 0, 0)
}

func TestAReleaseAndRepressWithinATickIsSeen(t *testing.T) {
	b := playing(t, "", 1)
	b.send(down(platform.KeySpace))
	b.expect(command.Jump)
	b.send(up(platform.KeySpace), down(platform.KeySpace))
	b.expect(0, command.Jump, command.Jump)
}

func TestADirectionLastsWhileEitherOfItsKeysIsHeld(t *testing.T) {
	b := playing(t, "", 1)
	b.send(down(platform.KeyD), down(platform.KeyRight), up(platform.KeyD))
	b.expect(command.Right, command.Right)
}

func TestCommandsSoonMatchWhatIsHeldAfterAnyMashing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, want := playing(t, "", 1), command.Command(0)
		for _, step := range rapid.SliceOf(rapid.IntRange(0, 4)).Draw(t, "steps") {
			switch {
			case step == 0:
				b.Commands()
			case step%2 == 0:
				b.send(down(platform.KeyJ))
				want = command.Attack
			default:
				b.send(up(platform.KeyJ))
				want = 0
			}
		}
		for range maxEdges - 1 {
			b.Commands()
		}
		b.expect(want, want)
	})
}

func TestLosingFocusReleasesEverythingAndInterrupts(t *testing.T) {
	b := playing(t, "", 1)
	b.send(down(platform.KeyRight), plug(1), pad(1, platform.ButtonSouth))
	b.expect(command.Right | command.Jump)
	if !b.send(platform.Event{Kind: platform.EventFocusLost}).Interrupted {
		t.Error("play was not interrupted")
	}
	b.expect(0)
}

func TestASteadyFrameDoesNotAllocate(t *testing.T) {
	b := playing(t, "", 2)
	b.connect(plug(1))
	events := []platform.Event{down(platform.KeyR), up(platform.KeyR), tilt(1, platform.AxisLeftX, 1), tilt(1, platform.AxisLeftX, 0)}
	if n := alloctest.Count(20, func() { b.Update(events, time.Millisecond); b.Commands() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestBadBindingsNameTheirFault(t *testing.T) {
	for source, want := range map[string]string{
		"pad = [{action = 'jump', controls = ['spacebar']}]": `"spacebar"`,
		"pad = [{action = 'leap', controls = ['space']}]":    `"leap"`,
		"pads = [{action = 'jump'}]":                         "unknown key",
	} {
		if _, err := LoadDefaults(fstest.MapFS{bindingsFile: {Data: []byte(source)}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a mention of %s", source, err, want)
		}
	}
}

package input

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

func (b bench) rebind(scheme Scheme, action Action, control Control) {
	b.Configure(b.Bindings().Rebind(scheme, action, control), b.tuning)
}

func named(id platform.PadID, name string) platform.Event {
	return platform.Event{Kind: platform.EventPadAdded, Pad: id, Name: name}
}

func TestAKeyIsAddedRemovedAndReset(t *testing.T) {
	b := playing(t, "", 1)
	b.rebind(Keyboard, Jump, Control(platform.KeyN))
	b.rebind(Keyboard, Jump, Control(platform.KeySpace))
	b.send(down(platform.KeySpace))
	b.expect(0)
	b.send(up(platform.KeySpace), down(platform.KeyN))
	b.expect(command.Jump)
	b.Configure(b.Bindings().Reset(Keyboard), b.tuning)
	b.expect(0)
}

func TestANewControlPushesOutTheOldestAndLeadsThePrompts(t *testing.T) {
	b := newBench(t)
	for _, key := range []platform.Key{platform.Key1, platform.Key2, platform.Key3} {
		b.rebind(Keyboard, Jump, Control(key))
	}
	controls := b.Bindings().Controls(Keyboard, Jump)
	if prompt, _ := b.Prompt(Jump); len(controls) != MaxControls || slices.Contains(controls, Control(platform.KeySpace)) || prompt.String() != "3" {
		t.Errorf("got %v, with the prompt %v", controls, prompt)
	}
}

func TestEachPadHasItsOwnBindings(t *testing.T) {
	b := playing(t, "", 2)
	b.connect(named(1, "one"), named(2, "another"))
	b.rebind(b.Pads()[0].Scheme, Jump, rightStickUp)
	b.send(tilt(1, platform.AxisRightY, -1), tilt(2, platform.AxisRightY, -1))
	b.expectBoth(0, command.Jump)
}

func TestTheDefaultsHaveNoConflicts(t *testing.T) {
	bindings := newBench(t).Bindings()
	for _, scheme := range []Scheme{Keyboard, LeftHalf, RightHalf, "pad"} {
		for _, binding := range bindings.Shipped(scheme) {
			for _, control := range binding.Controls {
				if other := bindings.Conflict(scheme, binding.Action, control); other != 0 || !scheme.takes(control) {
					t.Errorf("%s: %v is both %v and %v", scheme, control, binding.Action, other)
				}
			}
		}
	}
}

func TestConflictsAreFoundFromBothSides(t *testing.T) {
	b, j := newBench(t), Control(platform.KeyJ)
	b.rebind(Keyboard, Jump, j)
	b.rebind(LeftHalf, Jump, j)
	got := []Action{b.Bindings().Conflict(Keyboard, Jump, j), b.Bindings().Conflict(Keyboard, Attack, j), b.Bindings().Conflict(RightHalf, Attack, j)}
	if !slices.Equal(got, []Action{Attack, Jump, Jump}) {
		t.Errorf("got %v", got)
	}
}

func TestReboundDirectionsWorkTheMenus(t *testing.T) {
	b := newBench(t)
	b.rebind(Keyboard, Down, Control(platform.KeyN))
	if pressed := b.send(down(platform.KeyN)).Pressed; pressed != MenuDown {
		t.Errorf("got %v", pressed)
	}
}

func TestNoBindingsCanTakeTheFixedControlsAway(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newBench(t)
		b.send(plug(1))
		fixed := map[Control]Action{
			Control(platform.KeyUp): MenuUp, Control(platform.KeyEnter): Confirm, Control(platform.KeyEscape): Back | Pause,
			button(platform.ButtonDown): MenuDown, button(platform.ButtonSouth): Confirm, button(platform.ButtonEast): Back,
		}
		for range 30 {
			scheme := rapid.SampledFrom([]Scheme{Keyboard, b.Pads()[0].Scheme}).Draw(t, "scheme")
			b.rebind(scheme, rapid.SampledFrom(b.Bindings().Shipped(scheme)).Draw(t, "binding").Action, rapid.SampledFrom(Controls()).Draw(t, "control"))
		}
		for control, want := range fixed {
			press := pad(1, platform.PadButton(control-firstButton))
			if key, isKey := control.Key(); isKey {
				press = down(key)
			}
			if got := b.send(press).Pressed; got != want {
				t.Fatalf("%v gave %v", control, got)
			}
		}
	})
}

func TestSwappingExchangesConfirmAndBackButNotJump(t *testing.T) {
	b := newBench(t)
	b.Configure(Custom{}, Tuning{Family: platform.FamilyNintendo, Swap: func(f platform.PadFamily) bool { return f == platform.FamilyNintendo }})
	east := b.send(plug(1), pad(1, platform.ButtonEast)).Pressed
	if prompt, _ := b.Prompt(Confirm); east != Confirm || prompt.String() != "pad_east" || b.InUse().Family != platform.FamilyNintendo {
		t.Errorf("east is %v, and the prompt %v", east, prompt)
	}
	b.Play("", 1)
	b.send(pad(1, platform.ButtonSouth))
	b.expect(command.Jump)
}

func TestListeningHearsOnlyTheSchemesOwnDevice(t *testing.T) {
	for _, c := range []struct {
		press platform.Event
		heard Control
	}{
		{down(platform.KeyEnter), Control(platform.KeyEnter)}, {down(platform.KeyEscape), 0}, {pad(1, platform.ButtonSouth), 0},
	} {
		b := newBench(t)
		b.Listen(LeftHalf)
		if frame := b.send(plug(1), c.press); frame.Heard != c.heard || (frame.Pressed == Back) != (c.heard == 0) {
			t.Errorf("%+v gave %+v", c.press, frame)
		}
	}
}

func TestAToggledHoldLastsFromOnePressToTheNext(t *testing.T) {
	b := playing(t, "runner", 1)
	b.Configure(Custom{}.Toggle("duck").Toggle("shield").Toggle("rewind"), b.tuning)
	tap := func(key platform.Key) { b.send(down(key), up(key)) }
	tap(platform.KeyDown)
	b.expect(command.Down, command.Down)
	tap(platform.KeyDown)
	tap(platform.KeyK) // the shield is another world's
	b.expect(command.Special, 0)
	tap(platform.KeyDown)
	tap(platform.KeySpace)
	b.expect(command.Down|command.Jump, 0)
	if tap(platform.KeyZ); !b.Holding(Rewind) {
		t.Error("rewinding stopped with the key")
	}
	if b.send(platform.Event{Kind: platform.EventFocusLost}); b.Holding(Rewind) {
		t.Error("a toggle outlasted the focus")
	}
}

func TestChangesSurviveJSON(t *testing.T) {
	b := newBench(t)
	for _, control := range Controls() {
		b.rebind(Scheme(control.String()), Rewind, control)
	}
	var read Custom
	source, err := json.Marshal(b.Bindings().Custom)
	if err != nil || json.Unmarshal(source, &read) != nil || !reflect.DeepEqual(read, b.Bindings().Custom) {
		t.Errorf("%s (%v) was read as %v", source, err, read)
	}
	if read.Check() == nil {
		t.Error("a pad may have keys")
	}
}

package poll

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/platform"
)

func expect(t *testing.T, got []platform.Event, want ...platform.Event) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestEveryPressIsReportedOnceAndReleasedBeforeTheNext(t *testing.T) {
	keys := rapid.SampledFrom([]platform.Key{platform.KeyA, platform.KeySpace, platform.KeyUp, platform.KeyLeftShift})
	rapid.Check(t, func(t *rapid.T) {
		var tracker Tracker
		var sample Sample
		var reported [platform.KeyCount]bool
		for _, toggles := range rapid.SliceOf(rapid.SliceOf(keys)).Draw(t, "frames") {
			keyboard := &sample.Keyboard
			keyboard.Pressed = nil
			for _, key := range toggles {
				if keyboard.Down[key] = !keyboard.Down[key]; keyboard.Down[key] {
					keyboard.Pressed = append(keyboard.Pressed, key)
				}
			}
			var presses []platform.Key
			for _, event := range tracker.Events(&sample) {
				down := event.Kind == platform.EventKeyDown
				if reported[event.Key] == down {
					t.Fatalf("%+v came twice running", event)
				}
				if reported[event.Key] = down; down {
					presses = append(presses, event.Key)
				}
			}
			if !slices.Equal(presses, keyboard.Pressed) || reported != keyboard.Down {
				t.Fatalf("reported the presses %v of %v, or left a key wrong", presses, keyboard.Pressed)
			}
		}
	})
}

func TestCapsLockDoesNotStickWhileItsLampIsLit(t *testing.T) {
	var sample Sample
	sample.Keyboard.Pressed, sample.Keyboard.Down[platform.KeyCapsLock] = []platform.Key{platform.KeyCapsLock}, true
	expect(t, new(Tracker).Events(&sample),
		platform.Event{Kind: platform.EventKeyDown, Key: platform.KeyCapsLock},
		platform.Event{Kind: platform.EventKeyUp, Key: platform.KeyCapsLock})
}

func TestNoTwoKeysShareACode(t *testing.T) {
	for key, code := range codes {
		if back, known := KeyOf(code); known != (code != 0) || known && int(back) != key {
			t.Errorf("key %d has code %d, which gives key %d", key, code, back)
		}
	}
}

func TestPartsOfAWheelNotchAddUp(t *testing.T) {
	var tracker Tracker
	sample := Sample{Mouse: Mouse{Window: image.Pt(960, 540), Wheel: -0.75}}
	expect(t, tracker.Events(&sample))
	expect(t, tracker.Events(&sample), platform.Event{Kind: platform.EventMouseWheel, Wheel: -1})
}

func TestAPadIsReleasedWhenUnpluggedAndComesBackUnderANewID(t *testing.T) {
	var tracker Tracker
	var sample Sample
	resting := Pad{Present: true, Name: "Xbox Wireless Controller", Axes: [6]float32{4: -1, 5: -1}}
	added := platform.Event{Kind: platform.EventPadAdded, Pad: 1, Family: platform.FamilyXbox, Name: resting.Name}
	sample.Pads[2] = resting
	expect(t, tracker.Events(&sample), added)

	sample.Pads[2].Down[platform.ButtonSouth], sample.Pads[2].Axes[platform.AxisRightTrigger] = true, 0.5
	expect(t, tracker.Events(&sample),
		platform.Event{Kind: platform.EventPadDown, Pad: 1, Button: platform.ButtonSouth},
		platform.Event{Kind: platform.EventPadAxis, Pad: 1, Axis: platform.AxisRightTrigger, Value: 0.75})
	expect(t, tracker.Events(&sample))

	sample.Pads[2] = Pad{}
	expect(t, tracker.Events(&sample),
		platform.Event{Kind: platform.EventPadUp, Pad: 1, Button: platform.ButtonSouth},
		platform.Event{Kind: platform.EventPadAxis, Pad: 1, Axis: platform.AxisRightTrigger},
		platform.Event{Kind: platform.EventPadRemoved, Pad: 1})

	sample.Pads[2], added.Pad = resting, 2
	expect(t, tracker.Events(&sample), added)
}

func TestAPadsNameGivesItsFamily(t *testing.T) {
	for name, want := range map[string]platform.PadFamily{
		"Microsoft X-Box 360 pad":        platform.FamilyXbox,
		"Wireless Controller":            platform.FamilyPlayStation,
		"DualSense Wireless Controller":  platform.FamilyPlayStation,
		"Nintendo Switch Pro Controller": platform.FamilyNintendo,
		"USB Gamepad":                    platform.FamilyGeneric,
	} {
		if got := familyOf(name); got != want {
			t.Errorf("%q is of family %d, want %d", name, got, want)
		}
	}
}

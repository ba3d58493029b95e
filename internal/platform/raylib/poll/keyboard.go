package poll

import (
	"slices"

	"threeroads/internal/platform"
)

// Keyboard is a sample of the keyboard.
type Keyboard struct {
	Down    [platform.KeyCount]bool
	Pressed []platform.Key // since the last sample, in order, even if released again; raylib keeps 16
	Typed   []rune
}

func (t *Tracker) trackKeyboard(keyboard *Keyboard) {
	// raylib calls these keys down for as long as their lamps are lit, so each press counts as a tap.
	keyboard.Down[platform.KeyCapsLock], keyboard.Down[platform.KeyNumLock] = false, false

	typed := keyboard.Typed
	for _, key := range keyboard.Pressed {
		t.setKey(key, false)
		t.setKey(key, true)
		// Keys and text come in separate queues. Pairing them keeps a Backspace in its place among the letters.
		if len(typed) > 0 && (key.Types() || key == platform.KeySpace) {
			t.emit(platform.Event{Kind: platform.EventText, Rune: typed[0]})
			typed = typed[1:]
		}
		if !keyboard.Down[key] && key < platform.KeyLeftControl { // a modifier lasts to the end of the frame
			t.setKey(key, false)
		}
	}
	for _, character := range typed {
		t.emit(platform.Event{Kind: platform.EventText, Rune: character})
	}
	for key, down := range keyboard.Down {
		t.setKey(platform.Key(key), down)
	}
}

func (t *Tracker) setKey(key platform.Key, down bool) {
	if t.keys[key] != down {
		t.keys[key] = down
		t.emit(platform.Event{Kind: downOrUp(down, platform.EventKeyDown, platform.EventKeyUp), Key: key})
	}
}

// CodeOf is raylib's code for a key, or 0 if it has none.
func CodeOf(key platform.Key) int { return codes[key] }

// KeyOf is the key that has a code of raylib's.
func KeyOf(code int) (key platform.Key, known bool) {
	index := slices.Index(codes[:], code)
	return platform.Key(index), index > 0
}

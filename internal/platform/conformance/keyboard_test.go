package conformance

import (
	"fmt"
	"testing"
	"time"

	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
)

func down(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.EventKeyDown, Key: key}
}
func up(key platform.Key) platform.Event { return platform.Event{Kind: platform.EventKeyUp, Key: key} }
func typed(text rune) platform.Event     { return platform.Event{Kind: platform.EventText, Rune: text} }

// X's codes for two positions, whatever the layout.
const (
	xKeyW         = 25
	xKeySemicolon = 47
)

func TestATapBetweenTwoPollsIsNotLostOnAnyKey(t *testing.T) {
	d := openDesktop(t, "us")
	// Runs of keys whose X codes count up from the first. xdotool would read a code below 10 as a digit.
	for first, keys := range map[int][]platform.Key{
		10: {platform.Key1, platform.Key2, platform.Key3, platform.Key4, platform.Key5, platform.Key6, platform.Key7,
			platform.Key8, platform.Key9, platform.Key0, platform.KeyMinus, platform.KeyEqual, platform.KeyBackspace, platform.KeyTab},
		24: {platform.KeyQ, platform.KeyW, platform.KeyE, platform.KeyR, platform.KeyT, platform.KeyY, platform.KeyU, platform.KeyI,
			platform.KeyO, platform.KeyP, platform.KeyLeftBracket, platform.KeyRightBracket, platform.KeyEnter, platform.KeyLeftControl},
		38: {platform.KeyA, platform.KeyS, platform.KeyD, platform.KeyF, platform.KeyG, platform.KeyH, platform.KeyJ, platform.KeyK,
			platform.KeyL, platform.KeySemicolon, platform.KeyApostrophe, platform.KeyGrave, platform.KeyLeftShift},
		51: {platform.KeyBackslash, platform.KeyZ, platform.KeyX, platform.KeyC, platform.KeyV, platform.KeyB, platform.KeyN,
			platform.KeyM, platform.KeyComma, platform.KeyPeriod, platform.KeySlash, platform.KeyRightShift},
		63: {platform.KeyKeypadMultiply, platform.KeyLeftAlt},
		65: {platform.KeySpace, platform.KeyCapsLock, platform.KeyF1, platform.KeyF2, platform.KeyF3, platform.KeyF4,
			platform.KeyF5, platform.KeyF6, platform.KeyF7, platform.KeyF8, platform.KeyF9, platform.KeyF10},
		79: {platform.KeyKeypad7, platform.KeyKeypad8, platform.KeyKeypad9, platform.KeyKeypadMinus, platform.KeyKeypad4,
			platform.KeyKeypad5, platform.KeyKeypad6, platform.KeyKeypadPlus, platform.KeyKeypad1, platform.KeyKeypad2,
			platform.KeyKeypad3, platform.KeyKeypad0, platform.KeyKeypadPeriod},
		94:  {platform.KeyISO, platform.KeyF11, platform.KeyF12},
		104: {platform.KeyKeypadEnter, platform.KeyRightControl},
		110: {platform.KeyHome, platform.KeyUp, platform.KeyPageUp, platform.KeyLeft, platform.KeyRight, platform.KeyEnd,
			platform.KeyDown, platform.KeyPageDown, platform.KeyInsert, platform.KeyDelete},
	} {
		line, want := "key --delay 1", []platform.Event(nil)
		for i, key := range keys {
			line += fmt.Sprint(" ", first+i)
			want = append(want, down(key), up(key))
		}
		d.xdotool(line)
		await(t, d, want...)
	}
}

func TestAHeldKeyRepeatsItsTextButNotItsPress(t *testing.T) {
	d := openDesktop(t, "us")
	d.xdotool("keydown a")
	seen := await(t, d, down(platform.KeyA), typed('a'), typed('a'), typed('a'))
	if presses, releases := only(platform.EventKeyDown, seen), only(platform.EventKeyUp, seen); len(presses) != 1 || len(releases) != 0 {
		t.Errorf("a held key gave %d presses and %d releases", len(presses), len(releases))
	}
	d.xdotool("keyup a")
	await(t, d, up(platform.KeyA))
}

func TestTypingKeepsItsOrderWithinAFrame(t *testing.T) {
	d := openDesktop(t, "us")
	d.xdotool("key H i BackSpace space exclam")
	await(t, d, typed('H'), typed('i'), down(platform.KeyBackspace), typed(' '), typed('!'))
}

func TestKeysKeepTheirPositionsAndFollowTheLayoutInTextAndLabel(t *testing.T) {
	for _, layout := range []struct {
		name, label string
		code        int
		key         platform.Key
		text        rune
		usLabel     string
	}{
		{"fr", "Z", xKeyW, platform.KeyW, 'z', "W"},
		{"de", "Ö", xKeySemicolon, platform.KeySemicolon, 'ö', ";"},
		{"ru", "Ц", xKeyW, platform.KeyW, 'ц', "W"},
	} {
		t.Run(layout.name, func(t *testing.T) {
			t.Setenv("LC_ALL", "C.UTF-8")
			d := openDesktop(t, layout.name)
			d.xdotool(fmt.Sprint("key ", layout.code))
			await(t, d, down(layout.key), typed(layout.text), up(layout.key))
			want := layout.label
			if !d.Capabilities().LayoutLabels {
				want = layout.usLabel
			}
			if got := d.KeyLabel(layout.key); got != want {
				t.Errorf("the label is %q, want %q", got, want)
			}
			if got := d.KeyLabel(platform.KeyEnter) + d.KeyLabel(platform.KeySpace) + d.KeyLabel(platform.KeyKeypad1); got != "" {
				t.Errorf("keys that the game names have the labels %q", got)
			}
		})
	}
}

func TestEscapeIsAKeyLikeAnyOther(t *testing.T) {
	d := openDesktop(t, "us")
	d.xdotool("key Escape")
	seen := await(t, d, down(platform.KeyEscape), up(platform.KeyEscape))
	time.Sleep(50 * time.Millisecond)
	if len(only(platform.EventClose, append(seen, d.Poll()...))) > 0 {
		t.Error("Escape closed the window")
	}
}

func TestAKeyHeldWhileTheLayoutChangesKeepsItsPosition(t *testing.T) {
	t.Setenv("LC_ALL", "C.UTF-8")
	d := openDesktop(t, "us")
	for _, layout := range [][2]string{{"fr", "Z"}, {"de", "W"}, {"ru", "Ц"}} {
		d.xdotool(fmt.Sprint("keydown ", xKeyW))
		await(t, d, down(platform.KeyW))
		platformtest.Run(t, "setxkbmap", layout[0])
		d.xdotool(fmt.Sprint("keyup ", xKeyW))
		await(t, d, up(platform.KeyW))
		d.xdotool(fmt.Sprint("key ", xKeySemicolon))
		await(t, d, down(platform.KeySemicolon))
		if d.Capabilities().LayoutLabels && !eventually(func() bool { d.Poll(); return d.KeyLabel(platform.KeyW) == layout[1] }) {
			t.Errorf("under %s the label is %q, want %q", layout[0], d.KeyLabel(platform.KeyW), layout[1])
		}
	}
}

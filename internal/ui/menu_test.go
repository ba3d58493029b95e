package ui

import (
	"image"
	"slices"
	"testing"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
)

// work gives a menu of three items some frames, and returns what they did.
func work(frames ...input.Frame) (chosen []string, value int) {
	choose := func(name string) Item { return Item{Choose: func() { chosen = append(chosen, name) }} }
	menu := NewMenu(gfx.Box(100, 100, 200, 3*RowHeight), choose("first"), Item{Change: func(by int) { value += by }}, choose("last"))
	for _, frame := range frames {
		menu.Update(frame, func(string) {})
	}
	return chosen, value
}

func press(action input.Action) input.Frame { return input.Frame{Pressed: action} }
func click(x, y int) input.Frame            { return input.Frame{Pointer: image.Pt(x, y), Clicked: true} }

func TestWorkingAMenu(t *testing.T) {
	confirm, up, down, left := press(input.Confirm), press(input.MenuUp), press(input.MenuDown), press(input.MenuLeft)
	overLast := image.Pt(150, 140)
	for rule, c := range map[string]struct {
		frames []input.Frame
		chosen []string
		value  int
	}{
		"the selection wraps":            {[]input.Frame{up, confirm, down, confirm}, []string{"last", "first"}, 0},
		"left and right step a value":    {[]input.Frame{left, down, left, left, press(input.MenuRight)}, nil, -1},
		"confirm steps a value up":       {[]input.Frame{down, confirm}, nil, 1},
		"a click chooses what it is on":  {[]input.Frame{click(150, 140)}, []string{"last"}, 0},
		"a click elsewhere does nothing": {[]input.Frame{click(50, 140)}, nil, 0},
		"a click on an arrow steps":      {[]input.Frame{click(200, 120), click(200, 120), click(295, 120)}, nil, -1},
		"a moving pointer selects":       {[]input.Frame{{Pointer: overLast, PointerMoved: true}, confirm}, []string{"last"}, 0},
		"a resting pointer does not":     {[]input.Frame{{Pointer: overLast}, confirm}, []string{"first"}, 0},
	} {
		if chosen, value := work(c.frames...); !slices.Equal(chosen, c.chosen) || value != c.value {
			t.Errorf("%s: chose %v with the value at %d", rule, chosen, value)
		}
	}
}

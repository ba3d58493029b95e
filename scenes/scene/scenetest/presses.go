package scenetest

import (
	"slices"

	"threeroads/internal/platform"
	"threeroads/internal/ui"
)

// Down is a key being pressed.
func Down(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.EventKeyDown, Key: key}
}

// Up is a key being let go.
func Up(key platform.Key) platform.Event { return platform.Event{Kind: platform.EventKeyUp, Key: key} }

// Tap presses keys, one a frame.
func (s *Session) Tap(keys ...platform.Key) {
	for _, key := range keys {
		s.Frame(Down(key), Up(key))
	}
}

// Push presses a pad's buttons, one a frame.
func (s *Session) Push(pad platform.PadID, buttons ...platform.PadButton) {
	for _, button := range buttons {
		s.Frame(platform.Event{Kind: platform.EventPadDown, Pad: pad, Button: button}, platform.Event{Kind: platform.EventPadUp, Pad: pad, Button: button})
	}
}

// Menu is the dialog of the scene that is showing, or nil if it has none.
func (s *Session) Menu() *ui.Dialog {
	if shown, ok := s.Showing().(interface{ Dialog() *ui.Dialog }); ok {
		return shown.Dialog()
	}
	return nil
}

// Labels lists the rows of the menu that is showing. All rows with a player's own text count as one.
func (s *Session) Labels() (labels []string) {
	if menu := s.Menu(); menu != nil {
		for _, item := range menu.Items() {
			if !slices.Contains(labels, item.Label) {
				labels = append(labels, item.Label)
			}
		}
	}
	return labels
}

// Point moves down the menu to the row with a label.
func (s *Session) Point(label string) {
	s.T.Helper()
	menu := s.Menu()
	for range menu.Items() {
		if menu.Items()[menu.Selected].Label == label {
			return
		}
		s.Tap(platform.KeyDown)
	}
	s.T.Fatalf("%q has no row %q", s.Window.Title, label)
}

// Choose confirms rows, one after another.
func (s *Session) Choose(labels ...string) {
	s.T.Helper()
	for _, label := range labels {
		s.Point(label)
		s.Tap(platform.KeyEnter)
	}
}

// Pick confirms the row that is so many below the selected one, or above it if negative.
func (s *Session) Pick(rows int) {
	key := platform.KeyDown
	if rows < 0 {
		key, rows = platform.KeyUp, -rows
	}
	s.Tap(slices.Repeat([]platform.Key{key}, rows)...)
	s.Tap(platform.KeyEnter)
}

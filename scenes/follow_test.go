package scenes

import (
	"threeroads/internal/platform"
	"threeroads/internal/ui"
)

// menu is the dialog of the scene that is showing, or nil if it has none.
func (s *session) menu() *ui.Dialog {
	switch shown := s.scene.(type) {
	case *title:
		return shown.dialog
	case interface{ shownDialog() *ui.Dialog }:
		return shown.shownDialog()
	}
	return nil
}

func (o *overlay) shownDialog() *ui.Dialog { return o.dialog }

// point moves down the menu to the row with a label.
func (s *session) point(label string) {
	s.t.Helper()
	menu := s.menu()
	for range menu.Items() {
		if menu.Items()[menu.Selected].Label == label {
			return
		}
		s.tap(platform.KeyDown)
	}
	s.t.Fatalf("%q has no row %q", s.window.title, label)
}

// follow confirms rows, one after another.
func (s *session) follow(labels ...string) {
	s.t.Helper()
	for _, label := range labels {
		s.point(label)
		s.tap(platform.KeyEnter)
	}
}

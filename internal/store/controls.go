package store

import "threeroads/internal/input"

// controls has a file to itself, so that damage to it costs no other setting.
type controls struct{ input.Custom }

func (c controls) check() error { return c.Check() }

// Controls is the player's changes to the bindings.
func (s *Store) Controls() input.Custom { return s.controls.data.Custom }

// SetControls replaces those changes and saves them.
func (s *Store) SetControls(custom input.Custom) {
	s.controls.data.Custom = custom
	s.report(s.controls.save())
}

package view

// Teacher is what the Extras of a world that teaches its moves also is.
type Teacher interface {
	// Lesson names the move that a player should be shown now, or is empty.
	Lesson(f *Frame) string
}

// Asker is what the Extras of a world that may stop to ask the player something also is.
type Asker interface {
	// Asking reports whether the world stands still for an answer.
	Asking(f *Frame) bool
}

// Lesson is the world's, or empty if it teaches nothing.
func (v *View) Lesson() string {
	if teacher, ok := v.extras.(Teacher); ok {
		return teacher.Lesson(&v.Frame)
	}
	return ""
}

// Asking is false in a world that never asks.
func (v *View) Asking() bool {
	asker, ok := v.extras.(Asker)
	return ok && asker.Asking(&v.Frame)
}

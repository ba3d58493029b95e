package platformer

import (
	"threeroads/scenes/view"
	"threeroads/systems/platformer"
)

// Lesson is the move of the lesson that a knight stands in.
func (x *extras) Lesson(f *view.Frame) string { return platformer.Lesson(f.Game.World) }

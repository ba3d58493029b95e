// Package scene says what a screen is, and holds what all screens share: the window, the store, and the way from one to the next.
package scene

import "threeroads/internal/input"

// Scene is one screen of the game.
type Scene interface {
	// Update takes a frame's presses.
	Update(in input.Frame)
	// Tick is called 60 times a second.
	Tick()
	// Draw covers the screen, at that fraction of the way from the last tick to the next.
	Draw(fraction float64)
	// Name is the ID of a message for the window's title, or empty.
	Name() string
}

// Level is a scene that stays open behind the menus that are shown over it.
type Level interface {
	Scene
	// Enter is called each time that it is shown, and takes the devices back from the menus.
	Enter()
	// Restart begins it again, and shows it.
	Restart()
	// Close keeps whatever should outlast it.
	Close()
	// WorldName is the ID of a message for the window's title.
	WorldName() string
}

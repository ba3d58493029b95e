package poll

import (
	"image"

	"threeroads/internal/platform"
)

// Mouse is a sample of the mouse.
type Mouse struct {
	Pixel   image.Point // where it points in the window
	Window  image.Point // the window's size
	Scaling platform.Scaling
	Down    [platform.MouseMiddle + 1]bool
	Wheel   float32 // notches since the last sample; a touchpad gives parts of one
}

func (t *Tracker) trackMouse(mouse Mouse) {
	at := mouse.Scaling.ToCanvas(mouse.Pixel, mouse.Window)
	if mouse.Pixel != t.mouse.Pixel {
		t.emit(platform.Event{Kind: platform.EventMouseMove, X: at.X, Y: at.Y})
	}
	for button, down := range mouse.Down {
		if down != t.mouse.Down[button] {
			kind := downOrUp(down, platform.EventMouseDown, platform.EventMouseUp)
			t.emit(platform.Event{Kind: kind, Mouse: platform.MouseButton(button), X: at.X, Y: at.Y})
		}
	}
	t.wheel += mouse.Wheel
	if notches := int(t.wheel); notches != 0 {
		t.wheel -= float32(notches)
		t.emit(platform.Event{Kind: platform.EventMouseWheel, Wheel: notches})
	}
	t.mouse = mouse
}

// Package platform is all that the game asks of a machine: a window, textured quads, input events and sound.
// It holds the interface and the logic that the back ends share. The packages sdl and raylib implement it,
// and package backend opens the one that was built.
package platform

import (
	"errors"
	"image"
)

// The canvas is the picture that the game draws, in pixels.
const (
	CanvasWidth  = 480
	CanvasHeight = 270
)

// UsualRefreshRate is that of most screens, in frames a second.
const UsualRefreshRate = 60

// ErrNoDisplay is what opening a window wraps when there is nowhere to show it.
var ErrNoDisplay = errors.New("no display to open a window on (is DISPLAY or WAYLAND_DISPLAY set?)")

// Config says how to open a window. The zero value is a visible window with vsync.
type Config struct {
	Title      string
	Icon       image.Image // nil leaves the system's
	Scale      int         // window pixels to a canvas pixel; 0 picks a size that suits the screen
	Fullscreen bool
	NoVSync    bool
	// Hidden draws without showing anything, for screenshots and tests. SDL then needs no display; raylib does.
	Hidden bool
}

// Capabilities are the features that only some back ends have. The game offers only those that are true.
type Capabilities struct {
	Rumble       bool // Rumble shakes pads
	LayoutLabels bool // KeyLabel follows the active layout, and not always the US one
	BriefClicks  bool // Poll sees a mouse or pad button that goes down and up between two calls
}

// Window is the game's one window, with its devices. A process has one open at a time.
// Opening it ties the goroutine to its thread: call every method from that goroutine.
type Window interface {
	Graphics
	Input

	// Present shows the canvas, scaled and centred, and waits for the screen if vsync is on.
	// The canvas keeps its pixels, and is the target afterwards.
	Present()
	// SetScaling says how Present scales the canvas. It starts as the zero Scaling.
	SetScaling(scaling Scaling)
	// SetScale gives the window the [WindowSize] of a scale, and centres it. In fullscreen, that waits until it is left.
	SetScale(scale int)
	// Desktop is the size of the room for windows on the window's screen.
	Desktop() image.Point
	// SetTitle changes the text in the title bar.
	SetTitle(title string)
	// ShowPointer shows or hides the mouse pointer while it is over the window.
	ShowPointer(on bool)
	// Visible is false while the window is minimised or was opened hidden.
	Visible() bool
	// SetFullscreen fills the screen, or returns to a window.
	SetFullscreen(on bool)
	// Fullscreen reports whether the window fills the screen.
	Fullscreen() bool
	// SetVSync says whether Present waits for the screen. A driver may ignore it, so a loop needs its own cap.
	SetVSync(on bool)
	// RefreshRate is how many frames a second the window's screen shows, or UsualRefreshRate if it does not say.
	RefreshRate() int
	// StartAudio plays source until Close; call it once. After an error the window works on, in silence.
	// If the device vanishes later, Poll opens the next that there is.
	StartAudio(source AudioSource) error
	// Capabilities says which optional features work.
	Capabilities() Capabilities
	// Close stops the sound and frees the window and its textures.
	Close()
}

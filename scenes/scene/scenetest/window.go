package scenetest

import (
	"cmp"
	"image"

	"threeroads/internal/platform"
)

// Window is what a fake window has been told, and the events that it will report.
type Window struct {
	CannotRumble bool
	Events       []platform.Event
	Title        string
	Full         bool
	Hidden       bool
	NoPointer    bool
	Rumbles      int
	Textures     int // and targets, made and not freed
	Scaling      platform.Scaling
	Scale        int // as last set
	VSync        bool
	Label        string                                  // of every key that types
	Refresh      int                                     // Hz
	OnPoll       func()                                  // may be nil
	OnDraw       func(platform.Texture, []platform.Quad) // likewise
	OnPresent    func()                                  // stands for the wait for the screen
}

// NewWindow is on a 60 Hz screen of 1920x1080.
func NewWindow() *Window { return &Window{Refresh: 60, OnPresent: func() {}} }

// Fake returns a window that draws nothing, and keeps its state in w.
func (w *Window) Fake() platform.Window { return &fake{state: w} }

type state = Window

type fake struct {
	platform.Window // whatever is not written below must not be called
	*state
	textures platform.Texture
}

func (w *fake) Poll() []platform.Event {
	if w.OnPoll != nil {
		w.OnPoll()
	}
	events := w.Events
	w.Events = nil
	return events
}

func (w *fake) Draw(texture platform.Texture, _ platform.Blend, quads []platform.Quad) {
	if w.OnDraw != nil {
		w.OnDraw(texture, quads)
	}
}

func (w *fake) NewTexture(*image.NRGBA) (platform.Texture, error) { return w.NewTarget(0, 0) }

func (w *fake) NewTarget(int, int) (platform.Texture, error) {
	w.textures++
	w.Textures++
	return platform.Canvas + w.textures, nil
}

func (w *fake) FreeTexture(platform.Texture)                 { w.Textures-- }
func (w *fake) SetTarget(platform.Texture)                   {}
func (w *fake) Clear(platform.Color)                         {}
func (w *fake) ReadCanvas() (*image.NRGBA, error)            { return &image.NRGBA{}, nil }
func (w *fake) Present()                                     { w.OnPresent() }
func (w *fake) SetTitle(title string)                        { w.Title = title }
func (w *fake) ShowPointer(on bool)                          { w.NoPointer = !on }
func (w *fake) Visible() bool                                { return !w.Hidden }
func (w *fake) RefreshRate() int                             { return w.Refresh }
func (w *fake) SetFullscreen(on bool)                        { w.Full = on }
func (w *fake) SetScaling(scaling platform.Scaling)          { w.Scaling = scaling }
func (w *fake) SetScale(scale int)                           { w.Scale = scale }
func (w *fake) Desktop() image.Point                         { return image.Pt(1920, 1080) }
func (w *fake) SetVSync(on bool)                             { w.VSync = on }
func (w *fake) Fullscreen() bool                             { return w.Full }
func (w *fake) StartAudio(platform.AudioSource) error        { return nil }
func (w *fake) Rumble(platform.PadID, float32, float32, int) { w.Rumbles++ }
func (w *fake) Capabilities() platform.Capabilities {
	return platform.Capabilities{Rumble: !w.CannotRumble}
}

func (w *fake) KeyLabel(key platform.Key) string {
	if !key.Types() {
		return ""
	}
	return cmp.Or(w.Label, "W")
}

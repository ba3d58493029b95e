package scenes

import (
	"cmp"
	"image"
	"io"
	"testing"
	"time"

	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/resources"
)

// fakeWindow draws nothing, and reports the events that a test queues.
type fakeWindow struct {
	platform.Window // whatever is not written below must not be called

	cannotRumble bool
	events       []platform.Event
	textures     platform.Texture
	title        string
	fullscreen   bool
	hidden       bool
	noPointer    bool
	rumbles      int
	scaling      platform.Scaling
	vsync        bool
	label        string // of every key that types
	refresh      int    // Hz
	onPoll       func() // may be nil
	onPresent    func() // stands for the wait for the screen
}

func (w *fakeWindow) Poll() []platform.Event {
	if w.onPoll != nil {
		w.onPoll()
	}
	events := w.events
	w.events = nil
	return events
}

func (w *fakeWindow) NewTexture(*image.NRGBA) (platform.Texture, error) { return w.NewTarget(0, 0) }

func (w *fakeWindow) NewTarget(int, int) (platform.Texture, error) {
	w.textures++
	return platform.Canvas + w.textures, nil
}

func (w *fakeWindow) SetTarget(platform.Texture)                             {}
func (w *fakeWindow) Clear(platform.Color)                                   {}
func (w *fakeWindow) Draw(platform.Texture, platform.Blend, []platform.Quad) {}
func (w *fakeWindow) ReadCanvas() (*image.NRGBA, error)                      { return &image.NRGBA{}, nil }
func (w *fakeWindow) Present()                                               { w.onPresent() }
func (w *fakeWindow) SetTitle(title string)                                  { w.title = title }
func (w *fakeWindow) ShowPointer(on bool)                                    { w.noPointer = !on }
func (w *fakeWindow) Visible() bool                                          { return !w.hidden }
func (w *fakeWindow) RefreshRate() int                                       { return w.refresh }
func (w *fakeWindow) SetFullscreen(on bool)                                  { w.fullscreen = on }
func (w *fakeWindow) SetScaling(scaling platform.Scaling)                    { w.scaling = scaling }
func (w *fakeWindow) SetVSync(on bool)                                       { w.vsync = on }
func (w *fakeWindow) Fullscreen() bool                                       { return w.fullscreen }
func (w *fakeWindow) StartAudio(platform.AudioSource) error                  { return nil }
func (w *fakeWindow) Rumble(platform.PadID, float32, float32, int)           { w.rumbles++ }
func (w *fakeWindow) Capabilities() platform.Capabilities {
	return platform.Capabilities{Rumble: !w.cannotRumble}
}

func (w *fakeWindow) KeyLabel(key platform.Key) string {
	if !key.Types() {
		return ""
	}
	return cmp.Or(w.label, "W")
}

// session is the game on a fake window, a frame at a time.
type session struct {
	*App
	t      testing.TB
	window *fakeWindow
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newSession fills in what config leaves out, and shows the title.
func newSession(t testing.TB, config Config) *session {
	t.Helper()
	words, err := lang.Load(resources.Text)
	must(t, err)
	config.Words, config.Log, config.Players = words, io.Discard, max(1, config.Players)
	if config.Store == nil {
		config.Store = store.Memory(store.Options{FirstName: "Player"})
	}
	t.Cleanup(func() { must(t, config.Store.Close()) })
	s := &session{t: t, window: &fakeWindow{refresh: 60, onPresent: func() {}}}
	s.App, err = New(s.window, config)
	must(t, err)
	must(t, s.Title())
	return s
}

func (s *session) start(world level.World) *session {
	s.t.Helper()
	must(s.t, s.Play(s.roadOf(world).levels[0]))
	return s
}

// frame is a whole frame that lasts one tick.
func (s *session) frame(events ...platform.Event) {
	s.window.events = events
	s.update(time.Second/60 + 1)
	s.draw()
}

func (s *session) wait(frames int) {
	for range frames {
		s.frame()
	}
	s.config.Store.Flush() // so that its work in the background is never counted as a frame's
}

func openStore(dir string) *store.Store { return store.Open(dir, store.Options{FirstName: "Player"}) }

// reopen is what another session finds in a folder.
func (s *session) reopen(dir string) *session {
	s.config.Store.Flush()
	return newSession(s.t, Config{Store: openStore(dir)})
}

func down(key platform.Key) platform.Event {
	return platform.Event{Kind: platform.EventKeyDown, Key: key}
}
func up(key platform.Key) platform.Event { return platform.Event{Kind: platform.EventKeyUp, Key: key} }

func (s *session) tap(keys ...platform.Key) {
	for _, key := range keys {
		s.frame(down(key), up(key))
	}
}

// expect checks the window's title, after the game's name.
func (s *session) expect(title string) {
	s.t.Helper()
	if s.window.title != "Three Roads"+title || s.err != nil {
		s.t.Fatalf("at %q (%v), want %q", s.window.title, s.err, title)
	}
}

func (s *session) ticks() int { return s.play.run.game.Result().Ticks }

// crash starts the runner and lets it hit the first obstacle.
func (s *session) crash() {
	s.t.Helper()
	s.tap(platform.KeySpace)
	for !s.play.run.game.Over() {
		if s.frame(); s.ticks() > 3600 {
			s.t.Fatal("the dinosaur never crashed")
		}
	}
}

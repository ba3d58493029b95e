// Package scenetest works scenes as a player would, with no display.
package scenetest

import (
	"io"
	"testing"
	"time"

	"threeroads/internal/clock"
	"threeroads/internal/lang"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes/scene"
)

// Session shows scenes on a fake window, a frame at a time.
type Session struct {
	*scene.Host
	T      testing.TB
	Window *Window
	// RunFrame updates and draws a frame that lasts one tick. A test of the whole game puts its loop here.
	RunFrame func()
}

// New makes a session with an empty store, for a test of one package's scenes.
func New(t testing.TB) *Session {
	t.Helper()
	s := &Session{T: t, Window: NewWindow()}
	saved := store.Memory(store.Options{FirstName: "Player"})
	t.Cleanup(func() { Must(t, saved.Close()) })
	words, err := lang.Load(resources.Text)
	Must(t, err)
	s.Host, err = scene.NewHost(words, saved, io.Discard)
	Must(t, err)
	Must(t, s.Attach(s.Window.Fake()))
	s.RunFrame = func() {
		s.Showing().Update(s.Devices.Update(s.Host.Window.Poll(), time.Second/clock.TicksPerSecond))
		s.Tick()
		s.Retitle()
		s.Draw()
	}
	return s
}

// Must ends a test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Blank is a picture with nothing in it, to show a menu over.
func Blank(float64) {}

// Frame runs a frame in which some events arrive.
func (s *Session) Frame(events ...platform.Event) {
	s.Window.Events = events
	s.RunFrame()
}

// Wait runs frames in which nothing arrives.
func (s *Session) Wait(frames int) {
	for range frames {
		s.Frame()
	}
	s.Store.Flush() // so that its work in the background is never counted as a frame's
}

// Expect checks the window's title, after the game's name.
func (s *Session) Expect(title string) {
	s.T.Helper()
	if s.Window.Title != "Three Roads"+title || s.Err() != nil {
		s.T.Fatalf("at %q (%v), want %q", s.Window.Title, s.Err(), title)
	}
}

// ExpectToFit draws the scene in the language in use.
func (s *Session) ExpectToFit() {
	s.T.Helper()
	if s.Draw(); s.Kit.Overflow != "" || len(s.Words.Unknown()) > 0 {
		s.T.Errorf("%s in %s: %q does not fit, or %q is missing", s.Window.Title, s.Words.Code(), s.Kit.Overflow, s.Words.Unknown())
	}
}

// ExpectToFitInEveryLanguage draws the scene in each, and leaves it in English.
func (s *Session) ExpectToFitInEveryLanguage() {
	s.T.Helper()
	for _, code := range s.Words.Codes() {
		Must(s.T, s.Words.Use(code))
		s.ExpectToFit()
	}
	Must(s.T, s.Words.Use("en"))
}

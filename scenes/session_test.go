package scenes

import (
	"io"
	"testing"
	"time"

	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/store"
	"threeroads/resources"
	"threeroads/scenes/run"
	"threeroads/scenes/scene/scenetest"
)

// session is the whole game on a fake window.
type session struct {
	*App
	*scenetest.Session
}

var must, down, up = scenetest.Must, scenetest.Down, scenetest.Up

// newSession fills in what config leaves out, and shows the title.
func newSession(t testing.TB, config Config) *session {
	t.Helper()
	window := scenetest.NewWindow()
	s := sessionOn(t, window.Fake(), window, config)
	must(t, s.Title())
	return s
}

// sessionOn shows no scene. Its events and title are those of state.
func sessionOn(t testing.TB, window platform.Window, state *scenetest.Window, config Config) *session {
	t.Helper()
	words, err := lang.Load(resources.Text)
	must(t, err)
	config.Words, config.Log, config.Players = words, io.Discard, max(1, config.Players)
	if config.Store == nil {
		config.Store = store.Memory(store.Options{FirstName: "Player"})
	}
	t.Cleanup(func() { must(t, config.Store.Close()) })
	app, err := Load(config)
	must(t, err)
	must(t, app.Attach(window))
	return &session{app, &scenetest.Session{Host: app.host, T: t, Window: state, RunFrame: func() {
		app.update(time.Second/60 + 1)
		app.draw()
	}}}
}

// leaveLevel takes the open level's way out.
func (s *session) leaveLevel() { s.exit(s.playing()).Choose() }

// best is the profile's, on the open level.
func (s *session) best() run.Best { return s.planner.Best(s.playing().Level()) }

func (s *session) start(world level.World) *session {
	s.T.Helper()
	must(s.T, s.Play(s.roads.Of(world).Levels[0]))
	return s
}

func openStore(dir string) *store.Store { return store.Open(dir, store.Options{FirstName: "Player"}) }

// reopen is what another session finds in a folder.
func (s *session) reopen(dir string) *session {
	s.Store.Flush()
	return newSession(s.T, Config{Store: openStore(dir)})
}

func (s *session) ticks() int { return s.playing().Run.Game.Result().Ticks }

// crash starts the runner and lets it hit the first obstacle.
func (s *session) crash() {
	s.T.Helper()
	s.Tap(platform.KeySpace)
	for !s.playing().Run.Game.Over() {
		if s.Frame(); s.ticks() > 3600 {
			s.T.Fatal("the dinosaur never crashed")
		}
	}
}

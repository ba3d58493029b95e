package scenes

import (
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/level"
	"threeroads/internal/platform"
)

// quadCounter is a fake window that counts what it is asked to draw.
type quadCounter struct {
	*fakeWindow
	quads, presented int
}

func (w *quadCounter) Draw(_ platform.Texture, _ platform.Blend, quads []platform.Quad) {
	w.quads += len(quads)
}
func (w *quadCounter) Present() { w.presented = w.quads }

// counted is a session like another, but opened on its title as a launch is, in a window that counts.
func counted(t *testing.T) (*session, *quadCounter) {
	t.Helper()
	s := newSession(t, Config{})
	window, config := &quadCounter{fakeWindow: s.window}, s.config
	config.AtTitle = true
	var err error
	s.App, err = New(window, config)
	must(t, err)
	return s, window
}

func TestALaunchShowsTheTitleBeforeItsFirstUpdate(t *testing.T) {
	s, window := counted(t)
	if s.frame(); window.presented == 0 {
		t.Error("nothing was presented")
	}
	s.follow("menu.play")
	s.expect(" - " + s.config.Words.Text("menu.worlds"))
}

func TestF3AndF4DrawOverAPausedLevelUntilPressedAgain(t *testing.T) {
	s, window := counted(t)
	s.start(level.Dungeon).wait(60)
	s.tap(platform.KeyEscape)
	quads := func(key platform.Key) int {
		s.window.events, window.quads = []platform.Event{down(key), up(key)}, 0
		s.update(0)
		s.draw()
		return window.quads
	}
	plain := quads(platform.KeyF9)
	for _, key := range []platform.Key{platform.KeyF3, platform.KeyF4} {
		if on, off := quads(key), quads(key); on <= plain || off != plain {
			t.Errorf("key %v: %d quads, then %d, then %d", key, plain, on, off)
		}
	}
}

func TestTheInstrumentsChangeNoRunAndAllocateNothing(t *testing.T) {
	seed := uint64(DefaultSeed)
	for _, world := range level.Worlds() {
		plain, watched := newSession(t, Config{Seed: &seed}).start(world), newSession(t, Config{Seed: &seed}).start(world)
		plain.wait(2)
		watched.tap(platform.KeyF3, platform.KeyF4)
		plain.wait(100)
		watched.wait(100)
		if watched.play.run.game.Timer == nil || plain.play.run.game.Hash() != watched.play.run.game.Hash() {
			t.Errorf("%s: the watched run was not timed, or differs", world)
		}
		// A young run is still making its snapshots for rewinding.
		usual := alloctest.Count(40, func() { plain.frame() })
		if allocations := alloctest.Count(40, func() { watched.frame() }); allocations > usual {
			t.Errorf("%s: %v allocations a frame, not %v", world, allocations, usual)
		}
	}
}

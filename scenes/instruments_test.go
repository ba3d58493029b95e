package scenes

import (
	"testing"

	"threeroads/internal/alloctest"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/scenes/run"
	"threeroads/scenes/scene/scenetest"
)

// quadCounter is a fake window that counts what it is asked to draw.
type quadCounter struct {
	platform.Window
	quads, presented int
}

func (w *quadCounter) Draw(_ platform.Texture, _ platform.Blend, quads []platform.Quad) {
	w.quads += len(quads)
}
func (w *quadCounter) Present() { w.presented = w.quads }

// counted is a session like another, but opened on its title as a launch is, in a window that counts.
func counted(t *testing.T) (*session, *quadCounter) {
	t.Helper()
	state := scenetest.NewWindow()
	window := &quadCounter{Window: state.Fake()}
	return sessionOn(t, window, state, Config{AtTitle: true}), window
}

func TestALaunchShowsTheTitleBeforeItsFirstUpdate(t *testing.T) {
	s, window := counted(t)
	if s.Frame(); window.presented == 0 {
		t.Error("nothing was presented")
	}
	s.Choose("menu.play")
	s.Expect(" - " + s.Words.Text("menu.worlds"))
}

func TestF3AndF4DrawOverAPausedLevelUntilPressedAgain(t *testing.T) {
	s, window := counted(t)
	s.start(level.Dungeon).Wait(60)
	s.Tap(platform.KeyEscape)
	quads := func(key platform.Key) int {
		s.Window.Events, window.quads = []platform.Event{down(key), up(key)}, 0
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
	seed := uint64(run.DefaultSeed)
	for _, world := range level.Worlds() {
		plain, watched := newSession(t, Config{Seed: &seed}).start(world), newSession(t, Config{Seed: &seed}).start(world)
		plain.Wait(2)
		watched.Tap(platform.KeyF3, platform.KeyF4)
		plain.Wait(100)
		watched.Wait(100)
		if watched.playing().Run.Game.Timer == nil || plain.playing().Run.Game.Hash() != watched.playing().Run.Game.Hash() {
			t.Errorf("%s: the watched run was not timed, or differs", world)
		}
		// A young run is still making its snapshots for rewinding.
		usual := alloctest.Count(40, func() { plain.Frame() })
		if allocations := alloctest.Count(40, func() { watched.Frame() }); allocations > usual {
			t.Errorf("%s: %v allocations a frame, not %v", world, allocations, usual)
		}
	}
}

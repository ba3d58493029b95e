package scenes

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"threeroads/internal/clock"
	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/internal/store"
)

const (
	randomInputs = 1_000_000
	fairShare    = 15_000 // the least for each haunt
	inputsAFrame = 20
	// A bout ends after so many inputs in its haunt, or so many frames elsewhere.
	inputsABout, framesAstray = 6000, 15
	// mostMisses bounds the walks to one haunt that end elsewhere, for the monkey's own saves and settings.
	mostMisses = 20
	// oneTick is the most time that never holds two.
	oneTick = time.Second / clock.TicksPerSecond
)

// monkey works every device at random.
type monkey struct {
	*rand.Rand
	// The bout's favourite controls. A few at a time get much further than all at once.
	keys    []platform.Key
	buttons []platform.PadButton
	clicks  int // in 2,000 inputs

	inputs map[string]int // by haunt
	// restraint lets it stay where a press or a few frames would end its visit: each step
	// halves its presses, and every other step doubles its inputs a frame.
	restraint map[string]int
}

func (m *monkey) chooseFavourites() {
	m.keys = append(m.keys[:0], platform.KeyUp, platform.KeyDown, platform.KeyLeft, platform.KeyRight, platform.KeyEnter, platform.KeySpace, platform.KeyJ)
	m.buttons = append(m.buttons[:0], platform.ButtonUp, platform.ButtonDown, platform.ButtonRight, platform.ButtonSouth, platform.ButtonWest)
	all := input.Controls()
	for range 4 {
		if key, isKey := all[m.IntN(len(all))].Key(); isKey {
			m.keys = append(m.keys, key)
		}
	}
	if m.clicks = 20; m.IntN(3) == 0 {
		m.keys, m.clicks = append(m.keys, platform.KeyLeftControl, platform.KeyZ), 300
	}
}

func (m *monkey) event(restraint int) platform.Event {
	e := platform.Event{
		Key: m.keys[m.IntN(len(m.keys))], Button: m.buttons[m.IntN(len(m.buttons))], Pad: platform.PadID(m.IntN(2)),
		Axis: platform.PadAxis(m.IntN(int(platform.AxisCount))), Value: 2*m.Float32() - 1,
		X: m.IntN(gfx.Width+40) - 20, Y: m.IntN(gfx.Height+40) - 20, Wheel: m.IntN(7) - 3, Rune: m.Int32N(0x500),
	}
	common := [...]platform.EventKind{
		platform.EventKeyDown, platform.EventPadDown, platform.EventPadAxis, // the rest are no presses
		platform.EventKeyUp, platform.EventKeyUp, platform.EventKeyUp, platform.EventPadUp, platform.EventPadUp, platform.EventMouseMove, platform.EventText,
	}
	if m.IntN(1<<restraint) > 0 {
		e.Kind = common[3+m.IntN(len(common)-3)]
		return e
	}
	e.Kind = common[m.IntN(len(common))]
	switch roll := m.IntN(2000); {
	case roll < 1:
		e.Kind = platform.EventFocusLost
	case roll < 3:
		e.Kind = platform.EventPadRemoved
	case roll < 6:
		e.Kind, e.Family = platform.EventPadAdded, platform.PadFamily(m.IntN(4))
	case roll < 66:
		e.Key, e.Button = platform.Key(m.IntN(int(platform.KeyMenu))), platform.PadButton(m.IntN(int(platform.ButtonCount)))
	case roll < 66+m.clicks:
		e.Kind, e.Mouse = platform.EventMouseDown+platform.EventKind(m.IntN(3)), platform.MouseButton(m.IntN(3)*m.IntN(2))
	}
	return e
}

// bout lets the monkey loose on what is showing. It draws each scene as it opens, and now and then afterwards.
func (s *session) bout(m *monkey) {
	m.chooseFavourites()
	var events []platform.Event
	home, plugged := s.haunt(), len(s.Devices.Pads())
	goal := m.inputs[home] + inputsABout
	for frame, astray := 0, 0; m.inputs[home] < goal && astray < framesAstray; frame++ {
		was, restraint := s.haunt(), m.restraint[home]
		if was != home {
			astray, restraint = astray+1, 0
		}
		events = events[:0]
		for i := range inputsAFrame << (restraint / 2) {
			if events = append(events, m.event(restraint)); events[i].Kind == platform.EventPadAdded && plugged > 3 {
				events[i].Kind = platform.EventPadRemoved
			}
		}
		m.inputs[was] += len(events)
		s.Window.Events, s.Window.Label = events, string('A'+m.Int32N(26)) // the editor's shortcuts go by the layout
		if s.settle(time.Duration(m.IntN(30)) * time.Millisecond); s.haunt() != was || frame%25 == 0 {
			s.draw()
		}
		must(s.T, s.Err())
	}
	if made := inputsABout - goal + m.inputs[home]; made < inputsABout/5 {
		m.restraint[home] = min(m.restraint[home]+2, 10)
	} else if made >= inputsABout {
		m.restraint[home] = max(m.restraint[home]-1, 0)
	}
}

// settle runs a frame in steps: its events, and then a tick at a time. Work in the background ends
// between steps, so what each finds does not depend on which goroutine was quicker.
func (s *session) settle(elapsed time.Duration) {
	s.step(0)
	for ; elapsed > 0; elapsed -= oneTick {
		s.step(min(elapsed, oneTick))
	}
}

func (s *session) step(elapsed time.Duration) {
	if s.update(elapsed); s.Showing().Name() == "editor.proving" { // which could take minutes
		s.Window.Events = []platform.Event{up(platform.KeyEscape), down(platform.KeyEscape), up(platform.KeyEscape)}
		s.update(0)
	}
	letTimePass(time.Millisecond) // or two saves would be as new as each other, and sorted by their random IDs
}

// letTimePass moves the test's own clock, which starts on the same date in every run, and lets what that wakes end.
func letTimePass(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

func TestAMillionRandomInputsNeverCrashOrTrapThePlayer(t *testing.T) {
	kinds := append(sceneKinds(t), "Editor")
	// The editor must start no file manager, and find none of this machine's pictures.
	t.Setenv("PATH", "")
	t.Setenv("HOME", "")
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		s := newSession(t, Config{Seed: new(uint64(1)), DataDir: t.TempDir()})
		s.RunFrame = func() { s.settle(time.Second/60 + 1) }
		m := &monkey{Rand: rand.New(rand.NewPCG(3, 5)), inputs: map[string]int{}, restraint: map[string]int{}}
		ways, misses, bouts := s.haunts(m.IntN), map[string]int{}, 0
		for names := slices.Sorted(maps.Keys(ways)); ; bouts++ {
			poorest := slices.MinFunc(names, func(a, b string) int { return m.inputs[a] - m.inputs[b] })
			if m.inputs[poorest] >= fairShare && m.total() >= randomInputs {
				break
			}
			if s.leadTo(ways[poorest]); s.haunt() != poorest {
				if misses[poorest]++; misses[poorest] > mostMisses {
					t.Fatalf("the way to %s leads to %s, after %v", poorest, s.haunt(), m.inputs)
				}
			}
			s.bout(m)
			s.expectWayOut(m.IntN(2) == 0)
		}
		for _, kind := range kinds {
			if kind != "Play" && m.inputs[kind] < fairShare {
				t.Errorf("the screen %s had %d inputs", kind, m.inputs[kind])
			}
		}
		t.Logf("%d inputs in %d bouts: %v", m.total(), bouts, m.inputs)
	})
}

func (m *monkey) total() (inputs int) {
	for _, some := range m.inputs {
		inputs += some
	}
	return inputs
}

// leadTo walks with the usual settings, and then gives the monkey back whatever it has made of them.
func (s *session) leadTo(walk func()) {
	settings := s.Store.Settings()
	s.ChangeSettings(func(now *store.Settings) { *now = store.DefaultSettings() })
	s.planner.Players = 1
	must(s.T, s.Title())
	s.Store.Flush()
	s.Frame() // for the title to hear of the level that it closed
	letTimePass(time.Minute)
	walk()
	letTimePass(time.Millisecond)
	s.ChangeSettings(func(now *store.Settings) { *now = settings })
}

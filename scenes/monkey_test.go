package scenes

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/scenes/results"
)

const (
	randomInputs = 1_000_000
	inputsAFrame = 20
	// A bout is the frames between two checks that the player can get out.
	framesABout = 100
	boutsAVisit = 4
	// waysOut is more presses of Back than the deepest menu needs.
	waysOut = 12
)

// monkey works every device at random.
type monkey struct {
	*rand.Rand
	// favourites is the bout's controls. A few at a time get much further than all at once.
	keys    []platform.Key
	buttons []platform.PadButton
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
}

func (m *monkey) event() platform.Event {
	e := platform.Event{
		Key: m.keys[m.IntN(len(m.keys))], Button: m.buttons[m.IntN(len(m.buttons))], Pad: platform.PadID(m.IntN(2)),
		Axis: platform.PadAxis(m.IntN(int(platform.AxisCount))), Value: 2*m.Float32() - 1,
		X: m.IntN(gfx.Width+40) - 20, Y: m.IntN(gfx.Height+40) - 20, Wheel: m.IntN(7) - 3, Rune: m.Int32N(0x500),
	}
	common := [...]platform.EventKind{
		platform.EventKeyDown, platform.EventKeyUp, platform.EventKeyUp, platform.EventKeyUp, platform.EventPadDown, platform.EventPadUp, platform.EventPadUp,
		platform.EventPadAxis, platform.EventMouseMove, platform.EventText,
	}
	e.Kind = common[m.IntN(len(common))]
	switch roll := m.IntN(2000); {
	case roll < 60:
		e.Key, e.Button = platform.Key(m.IntN(int(platform.KeyMenu))), platform.PadButton(m.IntN(int(platform.ButtonCount)))
	case roll < 80:
		e.Kind, e.Mouse = platform.EventMouseDown+platform.EventKind(m.IntN(3)), platform.MouseButton(m.IntN(3))
	case roll < 83:
		e.Kind, e.Family = platform.EventPadAdded, platform.PadFamily(m.IntN(4))
	case roll < 85:
		e.Kind = platform.EventPadRemoved
	case roll < 86:
		e.Kind = platform.EventFocusLost
	}
	return e
}

// bout returns how many inputs it made. It draws each scene as it opens, and now and then afterwards.
func (s *session) bout(m *monkey, kinds map[string]int) (inputs int) {
	m.chooseFavourites()
	var events [inputsAFrame]platform.Event
	plugged := len(s.Devices.Pads())
	for frame := range framesABout {
		for i := range events {
			if events[i] = m.event(); events[i].Kind == platform.EventPadAdded && plugged > 3 {
				events[i].Kind = platform.EventPadRemoved
			}
		}
		was := s.Showing()
		kinds[kindOf(was)] += len(events)
		s.Window.Events, inputs = events[:], inputs+len(events)
		if s.update(time.Duration(m.IntN(30)) * time.Millisecond); s.Showing() != was || frame%25 == 0 {
			s.draw()
		}
		must(s.T, s.Err())
		s.skipEditor()
	}
	return inputs
}

// expectWayOut backs out by the fixed controls of one device, whatever has been rebound or swapped.
func (s *session) expectWayOut(onPad bool) {
	s.T.Helper()
	const pad = 9
	s.Frame(platform.Event{Kind: platform.EventFocusLost}, platform.Event{Kind: platform.EventPadAdded, Pad: pad})
	defer s.Frame(platform.Event{Kind: platform.EventPadRemoved, Pad: pad})
	for range 10 { // for the presses that are still queued
		s.update(0)
		s.skipEditor()
	}
	var trail []string
	for range waysOut {
		kind := kindOf(s.Showing())
		if trail = append(trail, kind); kind == "pause" || kind == "Title" {
			return
		}
		if !onPad {
			s.Tap(platform.KeyEscape)
		} else if s.Push(pad, s.backButton()); kindOf(s.Showing()) == "Play" {
			s.Push(pad, platform.ButtonStart)
		}
		for i := 0; i < results.DeafTicks && kindOf(s.Showing()) == kind; i++ {
			s.tick()
		}
	}
	s.T.Fatalf("stuck (on a pad: %v), going through %v", onPad, trail)
}

func (s *session) backButton() platform.PadButton {
	pads := s.Devices.Pads()
	if control, _ := s.Devices.FixedControl(pads[len(pads)-1], input.Back); control.String() == "pad_south" {
		return platform.ButtonSouth
	}
	return platform.ButtonEast
}

func TestAMillionRandomInputsNeverCrashOrTrapThePlayer(t *testing.T) {
	s, m, kinds := veteran(t), &monkey{Rand: rand.New(rand.NewPCG(3, 5))}, map[string]int{}
	s.Choose("save.continue")
	inputs := s.bout(m, kinds)
	e := s.survey()
	for names := slices.Sorted(maps.Keys(e.places)); inputs < randomInputs; {
		e.leadTo(names[0])
		names = append(names[1:], names[0])
		inputs += s.visitWith(m, kinds)
	}
	for _, kind := range sceneKinds(t) {
		if kinds[kind] == 0 {
			startOn(t, kind).visitWith(m, kinds)
		}
		if kinds[kind] == 0 {
			t.Errorf("the screen %s had no input", kind)
		}
	}
	t.Logf("inputs by screen: %v", kinds)
}

// visitWith lets a monkey loose from the screen that is showing, and returns how many inputs it made.
func (s *session) visitWith(m *monkey, kinds map[string]int) (inputs int) {
	for range boutsAVisit {
		inputs += s.bout(m, kinds)
		s.expectWayOut(m.IntN(2) == 0)
	}
	return inputs
}

// startOn finds a kind of screen in a session of its own: a monkey's saves and profiles can close the way to one.
func startOn(t *testing.T, kind string) *session {
	s := veteran(t)
	e, showing := s.newExplorer(s.pressKeyFor, func() {}), func() bool { return kindOf(s.Showing()) == kind }
	if e.exploreUntil(showing); !showing() {
		s.endStory()
		e.exploreUntil(showing)
	}
	return s
}

// survey finds the screens to let a monkey loose on.
func (s *session) survey() *explorer {
	e := s.newExplorer(s.pressKeyFor, func() {})
	e.calmDown()
	e.explore()
	s.endStory()
	e.explore()
	return e
}

func (e *explorer) calmDown() {
	e.expectWayOut(false)
	e.restoreSettings()
	must(e.T, e.Title())
}

// leadTo walks to a screen, and hands it over with whatever settings and bindings the monkey has made.
func (e *explorer) leadTo(name string) {
	settings, controls := e.Store.Settings(), e.Store.Controls()
	if e.calmDown(); !e.visit(name) {
		e.endStory()
		e.visit(name)
	}
	e.Store.SetSettings(settings)
	e.ChangeControls(controls)
}

package scenes

import (
	"testing/synctest"

	"threeroads/internal/input"
	"threeroads/internal/platform"
	"threeroads/scenes/results"
)

// waysOut is more presses of Back than the deepest menu needs.
const waysOut = 12

// expectWayOut backs out by the fixed controls of one device, whatever has been rebound or swapped.
func (s *session) expectWayOut(onPad bool) {
	s.T.Helper()
	const pad = 9
	events := []platform.Event{{Kind: platform.EventFocusLost}, {Kind: platform.EventPadAdded, Pad: pad, Name: "spare"}}
	for key := range platform.KeyCount { // as the platform does with the focus
		events = append(events, up(platform.Key(key)))
	}
	s.Frame(events...)
	defer s.Frame(platform.Event{Kind: platform.EventPadRemoved, Pad: pad})
	for range 10 { // for the presses that are still queued
		s.settle(0)
	}
	var trail []string
	for range waysOut {
		kind := kindOf(s.Showing())
		switch trail = append(trail, kind+" "+s.Showing().Name()); {
		case (s.Showing().Name() == "pause.heading" || kind == "Title") && !s.Devices.Unsure():
			return
		case s.editing():
			s.stepOutOfEditor()
		case !onPad:
			s.Tap(platform.KeyEscape)
		default:
			if s.Push(pad, s.backButton()); s.Playing() {
				s.Push(pad, platform.ButtonStart)
			}
		}
		for i := 0; i < results.DeafTicks && kindOf(s.Showing()) == kind; i++ {
			s.tick()
			synctest.Wait()
		}
	}
	s.T.Errorf("stuck (on a pad: %v), going through %q", onPad, trail)
}

// stepOutOfEditor closes a dialog, asks to leave, or agrees to save.
func (s *session) stepOutOfEditor() {
	if s.workshop.editor.Asking() {
		s.Tap(platform.KeyEnter)
		return
	}
	s.Window.Label = "Q"
	s.Tap(platform.KeyEscape)
	s.Frame(down(platform.KeyLeftControl), down(platform.KeyQ), up(platform.KeyQ), up(platform.KeyLeftControl))
}

func (s *session) backButton() platform.PadButton {
	pads := s.Devices.Pads()
	if control, _ := s.Devices.FixedControl(pads[len(pads)-1], input.Back); control.String() == "pad_south" {
		return platform.ButtonSouth
	}
	return platform.ButtonEast
}

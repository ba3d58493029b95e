//go:build !raylib

package scenes

import (
	"testing"

	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/platform"
	"threeroads/internal/platform/platformtest"
	"threeroads/internal/platform/sdl/virtualpad"
)

// hearSDL makes a session's events those of a real window, in which virtual pads can be plugged.
func (s *session) hearSDL() {
	sdl := platformtest.Open(s.T)
	s.Window.OnPoll = func() { s.Window.Events = sdl.Poll() }
}

func (s *session) attach(family platform.PadFamily) *virtualpad.Pad {
	pad, err := virtualpad.Attach(family)
	must(s.T, err)
	s.Frame()
	return pad
}

func (s *session) push(pad *virtualpad.Pad, button platform.PadButton) {
	pad.Press(button)
	s.Frame()
	pad.Release(button)
	s.Frame()
}

func TestAVirtualPadAloneReachesEveryScreenAndOption(t *testing.T) {
	buttons := map[input.Action]platform.PadButton{
		input.Confirm: platform.ButtonSouth, input.Back: platform.ButtonEast, input.Pause: platform.ButtonStart, input.Inventory: platform.ButtonLeftShoulder,
		input.MenuLeft: platform.ButtonLeft, input.MenuRight: platform.ButtonRight, input.MenuUp: platform.ButtonUp, input.MenuDown: platform.ButtonDown,
	}
	s := veteran(t)
	s.hearSDL()
	pad := s.attach(platform.FamilyPlayStation)
	expectEverythingReached(s, func(action input.Action) { s.push(pad, buttons[action]) }, func() {})
}

func TestTwoVirtualPadsReplugged50TimesKeepTheirPlayersAndEachLossPauses(t *testing.T) {
	for name, second := range map[string]platform.PadFamily{"two models": platform.FamilyPlayStation, "twins": platform.FamilyXbox} {
		t.Run(name, func(t *testing.T) { replug(t, [2]platform.PadFamily{platform.FamilyXbox, second}) })
	}
}

// replug has player two's pad first. Virtual pads have no serial number or socket, so twins must be asked.
func replug(t *testing.T, families [2]platform.PadFamily) {
	s := newSession(t, Config{Players: 2})
	s.hearSDL()
	pads := []*virtualpad.Pad{s.attach(families[0]), s.attach(families[1])}
	s.start(level.Dungeon)
	for round := range 50 {
		pads[round%2].Detach()
		pads[1-round%2].Detach()
		s.Frame()
		for _, i := range []int{round / 2 % 2, 1 - round/2%2} {
			pads[i] = s.attach(families[i])
		}
		if asks := s.Devices.Unsure(); asks != (families[0] == families[1]) {
			t.Fatalf("in round %d it asks: %v", round, asks)
		} else if asks {
			s.push(pads[1], platform.ButtonSouth)
		}
		s.Expect(" - Spirit Tower - Paused")
		s.push(pads[0], platform.ButtonSouth)
		pads[0].Press(platform.ButtonLeft)
		pads[1].Press(platform.ButtonRight)
		s.Frame()
		if commands := s.Devices.Commands(); commands[0].X() != 1 || commands[1].X() != -1 {
			t.Fatalf("after round %d the commands are %b", round, commands)
		}
	}
}

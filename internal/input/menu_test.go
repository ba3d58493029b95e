package input

import (
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

// count is how many of the next frames press an action.
func (b bench) count(action Action, frames int) (presses int) {
	for range frames {
		if b.send().Pressed.Has(action) {
			presses++
		}
	}
	return presses
}

func TestAHeldDirectionRepeatsAfterADelayUntilReleased(t *testing.T) {
	b := newBench(t)
	if !b.send(down(platform.KeyDown)).Pressed.Has(MenuDown) {
		t.Fatal("no first press")
	}
	if early, later := b.count(MenuDown, 20), b.count(MenuDown, 60); early != 0 || later != 10 {
		t.Errorf("%d repeats in the first third of a second, and %d in the next second", early, later)
	}
	if b.send(up(platform.KeyDown), down(platform.KeyEnter)); b.count(MenuDown|Confirm, 60) != 0 {
		t.Error("a released direction or a held Confirm repeated")
	}
}

func TestPressesInOneSlowFrameArriveInOrder(t *testing.T) {
	b := newBench(t)
	first := b.send(down(platform.KeyS), up(platform.KeyS), down(platform.KeyS), up(platform.KeyS), down(platform.KeyEnter))
	if got := [3]Action{first.Pressed, b.send().Pressed, b.send().Pressed}; got != [3]Action{MenuDown, MenuDown, Confirm} {
		t.Errorf("got %b", got)
	}
}

func TestTheButtonThatConfirmsDoesNotLeakIntoPlay(t *testing.T) {
	b := newBench(t)
	b.send(down(platform.KeyJ), up(platform.KeyJ), down(platform.KeyRight), down(platform.KeySpace))
	b.Play("", 1)
	b.expect(command.Right, command.Right)
	b.send(up(platform.KeySpace), down(platform.KeySpace))
	b.expect(command.Right | command.Jump)
}

func TestButtonsHeldInPlayDoNotWorkTheNextMenu(t *testing.T) {
	b := playing(t, "", 1)
	b.send(down(platform.KeySpace), down(platform.KeyDown))
	b.Menu()
	if n := b.count(Confirm|MenuDown, 120); n != 0 {
		t.Errorf("%d presses", n)
	}
}

func TestAltEnterAndF11ToggleFullscreenWithoutConfirming(t *testing.T) {
	for _, events := range [][]platform.Event{{down(platform.KeyF11)}, {down(platform.KeyLeftAlt), down(platform.KeyEnter)}} {
		if frame := newBench(t).send(events...); !frame.ToggleFullscreen || frame.Pressed != 0 {
			t.Errorf("got %+v", frame)
		}
	}
}

func TestPromptsShowTheFirstControlOfTheDevice(t *testing.T) {
	b := newBench(t)
	key, _ := b.Prompt(Attack)
	b.send(plug(1), pad(1, platform.ButtonNorth))
	button, _ := b.Prompt(Attack)
	if _, bound := b.Prompt(Fullscreen); key.String() != "j" || button.String() != "pad_west" || bound {
		t.Errorf("got %v, %v, %v", key, button, bound)
	}
}

func TestAWindowThatOpensUnderARestingMouseSelectsNothing(t *testing.T) {
	b, motion := newBench(t), platform.Event{Kind: platform.EventMouseMove, X: 5}
	if frame := b.send(motion, platform.Event{Kind: platform.EventFocusGained}); frame.PointerMoved || frame.Pointer.X != 5 {
		t.Errorf("got %+v", frame)
	}
	if b.count(0, settleFrames); !b.send(motion).PointerMoved {
		t.Error("the player's own motion was missed")
	}
}

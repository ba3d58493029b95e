package input

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

// twins is two players' pads of one model, by player.
type twins struct {
	bench
	ids  [2]platform.PadID
	last platform.PadID
}

func newTwins(t *testing.T, sockets [2]string) *twins {
	p := &twins{bench: playing(t, "", 2)}
	p.insert(1, sockets[1]) // the first pad goes to player two
	p.insert(0, sockets[0])
	return p
}

func (p *twins) insert(player int, socket string) {
	p.last++
	p.ids[player] = p.last
	p.send(platform.Event{Kind: platform.EventPadAdded, Pad: p.last, Name: "twin", Socket: socket})
}

func (p *twins) tap(player int) Frame {
	return p.send(pad(p.ids[player], platform.ButtonSouth), platform.Event{Kind: platform.EventPadUp, Pad: p.ids[player]})
}

func (p *twins) seated() bool {
	seats := maps.Collect(p.PadsInHand())
	return !p.Unsure() && seats[p.ids[0]] == 0 && seats[p.ids[1]] == 1
}

func TestTwinsReplugged50TimesAnyhowKeepTheirPlayersOrAsk(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		choices := rapid.SampledFrom([][2][]string{{{""}, {""}}, {{"hub"}, {"hub"}}, {{"a"}, {"b"}}, {{"a", "c"}, {"b", "d"}}}).Draw(r, "sockets")
		p := newTwins(t, [2]string{choices[0][0], choices[1][0]})
		for round := range 50 {
			out := rapid.SampledFrom([][]int{{0}, {1}, {0, 1}, {1, 0}}).Draw(r, "out")
			for _, player := range out {
				p.send(unplug(p.ids[player]))
			}
			for _, player := range rapid.Permutation(out).Draw(r, "in") {
				p.insert(player, rapid.SampledFrom(choices[player]).Draw(r, "socket"))
			}
			if known := len(out) == 1 || len(choices[0]) == 1 && choices[0][0] == "a"; p.Unsure() && !known {
				p.tap(0)
			}
			if !p.seated() {
				r.Fatalf("after round %d they have changed players, or it asks for no reason", round)
			}
		}
	})
}

func TestWhileItIsUnsurePlayIsInterruptedAndTheAnswerDoesNothingElse(t *testing.T) {
	p := newTwins(t, [2]string{})
	p.send(unplug(p.ids[0]), unplug(p.ids[1]))
	p.insert(1, "")
	p.insert(0, "")
	if !p.send().Interrupted || !p.send(tilt(p.ids[1], platform.AxisLeftX, 1)).Interrupted {
		t.Error("play went on")
	}
	p.Menu()
	if frame := p.tap(0); frame.Pressed != 0 || !p.seated() {
		t.Errorf("the answer gave %+v", frame)
	}
	p.Play("", 2)
	p.tap(1)
	p.expectBoth(0, command.Jump)
}

func TestItAsksAgainWhenTheSecondTwinIsBackAndAKeyDeclines(t *testing.T) {
	p := newTwins(t, [2]string{})
	p.send(unplug(p.ids[0]), unplug(p.ids[1]))
	p.insert(1, "")
	if p.tap(1); p.Unsure() {
		t.Error("one pad alone cannot play on")
	}
	if p.insert(0, ""); !p.Unsure() {
		t.Error("it did not ask again")
	}
	if frame := p.send(down(platform.KeyEscape)); frame.Pressed != 0 || p.Unsure() {
		t.Errorf("declining gave %+v", frame)
	}
}

func TestOnePlayerIsNeverAsked(t *testing.T) {
	b := playing(t, "", 1)
	if b.send(plug(1), plug(2), unplug(1), unplug(2), plug(3), plug(4)); b.Unsure() {
		t.Error("it asked")
	}
	if b.join(2, pad(4, platform.ButtonRightStick)); b.Unsure() {
		t.Error("it asked, though player two had just shown their pad")
	}
}

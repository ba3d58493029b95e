package input

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"threeroads/internal/command"
	"threeroads/internal/platform"
)

// join sends a press, which must ask to join or leave, and answers as play does.
func (b bench) join(players int, events ...platform.Event) {
	b.t.Helper()
	if pressed := b.send(events...).Pressed; pressed != Join {
		b.t.Fatalf("the press was %v", pressed)
	}
	b.Play(b.world, players)
}

func (b bench) expectBoth(first, second command.Command) {
	b.t.Helper()
	if got := b.Commands(); got != (command.Set{first, second}) {
		b.t.Fatalf("got %b, want %b and %b", got, first, second)
	}
}

func TestASecondPlayerJoinsAndLeavesOnHalfOfTheKeyboard(t *testing.T) {
	b := playing(t, "", 1)
	b.join(2, down(platform.KeyF2), up(platform.KeyF2))
	if prompt, _ := b.Prompt(Jump); prompt.String() != "l" {
		t.Errorf("the newcomer is told to jump with %v", prompt)
	}
	b.send(down(platform.KeyA), down(platform.KeySpace), down(platform.KeyRight), down(platform.KeyJ))
	b.expectBoth(command.Left|command.Jump, command.Right|command.Attack)
	b.join(1, down(platform.KeyF2))
	b.expectBoth(command.Left|command.Jump|command.Right|command.Attack, 0)
}

func TestWhoeverJoinsAPlayerWithAPadGetsTheWholeKeyboard(t *testing.T) {
	b := playing(t, "", 1)
	b.send(plug(1), pad(1, platform.ButtonWest))
	b.join(2, down(platform.KeyF2))
	b.send(down(platform.KeyA), down(platform.KeyUp))
	b.expectBoth(command.Attack, command.Left|command.Up)
}

func TestStartJoinsOnAnIdlePadAndPausesOnOneInUse(t *testing.T) {
	b := playing(t, "", 1)
	if b.send(plug(1), plug(2), pad(1, platform.ButtonWest), pad(1, platform.ButtonStart)).Pressed != Pause {
		t.Error("the first player could not pause")
	}
	b.join(2, pad(2, platform.ButtonStart))
	b.send(pad(2, platform.ButtonSouth))
	b.expectBoth(command.Attack, command.Jump)
}

func TestTwoWhoBeginWithNoPadShareTheKeyboard(t *testing.T) {
	b := playing(t, "", 2)
	b.send(down(platform.KeyA), down(platform.KeyRight))
	b.expectBoth(command.Left, command.Right)
}

func TestALostPadLeavesItsPlayerWithNothing(t *testing.T) {
	b := playing(t, "", 2)
	b.send(plug(1), unplug(1), down(platform.KeyRight))
	if b.expectBoth(command.Right, 0); b.HasDevice(1) || !b.HasDevice(0) {
		t.Error("the wrong player has a device")
	}
}

func TestTwoPadsReplugged50TimesInAnyOrderKeepTheirPlayers(t *testing.T) {
	for rule, pads := range map[string][2]platform.Event{
		"two models":         {{Name: "one"}, {Name: "another"}},
		"two serial numbers": {{Name: "one", Serial: "1"}, {Name: "one", Serial: "2"}},
	} {
		b, random, lastID := playing(t, "", 2), rand.New(rand.NewPCG(1, 2)), platform.PadID(0)
		insert := func(i int) {
			lastID++
			pads[i].Kind, pads[i].Pad = platform.EventPadAdded, lastID
			b.send(pads[i])
		}
		players := func() [2]int {
			seats := maps.Collect(b.PadsInHand())
			return [2]int{seats[pads[0].Pad], seats[pads[1].Pad]}
		}
		insert(0)
		insert(1)
		for round := range 50 {
			out := random.Perm(2)[:1+random.IntN(2)]
			for _, i := range out {
				b.send(unplug(pads[i].Pad))
			}
			if random.IntN(2) == 0 {
				slices.Reverse(out)
			}
			for _, i := range out {
				insert(i)
			}
			if players() != [2]int{1, 0} {
				t.Fatalf("%s: after round %d their players are %v", rule, round, players())
			}
		}
	}
}

func TestEachOfTwoPlayersIsPromptedWithTheirOwnControls(t *testing.T) {
	expect := func(b bench, want ...string) {
		t.Helper()
		for player := range want {
			if got, _, _ := b.PromptOf(player, Attack); got.String() != want[player] {
				t.Errorf("player %d is told to attack with %v, want %s", player+1, got, want[player])
			}
		}
	}
	b := playing(t, "", 1)
	b.join(2, down(platform.KeyF2))
	expect(b, "f", "j")

	b = playing(t, "", 1)
	b.join(2, plug(1), pad(1, platform.ButtonStart))
	expect(b, "j", "pad_west")
}

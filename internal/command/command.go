// Package command is all that a player can tell the simulation. Keyboards,
// pads, replays and the solver speak it alike.
package command

// MaxPlayers is how many people can share one machine.
const MaxPlayers = 2

// Command is the set of buttons that one player holds during one tick.
// Replays store these bits, so a button keeps its value for ever.
type Command uint16

// The buttons. Special is the knight's dash and the hero's shield.
const (
	Left Command = 1 << iota
	Right
	Up
	Down
	Jump
	Attack
	Special
	Interact
	Drink
	Resume // from the checkpoint, after a loss. The results screen gives it, not a button
)

// Set is one tick's input: a command for each player.
type Set [MaxPlayers]Command

// Has reports whether any of the buttons is held.
func (c Command) Has(buttons Command) bool { return c&buttons != 0 }

// X is the horizontal direction held: -1, 0 or 1. Opposite buttons cancel.
func (c Command) X() int { return c.axis(Left, Right) }

// Y is the vertical direction held, with down positive.
func (c Command) Y() int { return c.axis(Up, Down) }

func (c Command) axis(negative, positive Command) int {
	direction := 0
	if c.Has(negative) {
		direction--
	}
	if c.Has(positive) {
		direction++
	}
	return direction
}

package command

// The orders that menus give, and not buttons. They travel as commands so that each takes
// effect on the tick when it is chosen, and a replay holds it.
const (
	firstDash Command = 1 << (iota + 11) // with the next bit, counts the extra dashes
	_
	Invincible // on every tick that nothing may harm the players
	Skip       // wins the level
	Partner    // player two joins, or leaves if present

	dashes = firstDash * EndlessDashes
	// Assists is the orders that mark a run as assisted.
	Assists = dashes | Invincible | Skip
	// Orders is all of them.
	Orders = Assists | Partner
)

// EndlessDashes is the count of extra dashes that stands for no limit.
const EndlessDashes = 3

// ExtraDashes is the order, given on every tick, that allows more dashes between landings.
func ExtraDashes(count int) Command { return firstDash * Command(min(count, EndlessDashes)) }

// ExtraDashes is how many the command allows.
func (c Command) ExtraDashes() int { return int(c & dashes / firstDash) }

// Orders is what this tick's menus ask for. They always ride on player one's command.
func (s Set) Orders() Command { return s[0] & Orders }

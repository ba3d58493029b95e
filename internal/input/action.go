// Package input turns the platform's events into commands for the simulation and actions for menus.
package input

import "threeroads/internal/command"

// Action is a set of things that a player can ask for. Each constant is a set of one.
type Action uint32

// The actions of play are the simulation's buttons.
const (
	Left     = Action(command.Left)
	Right    = Action(command.Right)
	Up       = Action(command.Up)
	Down     = Action(command.Down)
	Jump     = Action(command.Jump)
	Attack   = Action(command.Attack)
	Special  = Action(command.Special)
	Interact = Action(command.Interact)
	Drink    = Action(command.Drink)
)

// The other actions lie above the bits of a command, and never reach the simulation.
const (
	Pause Action = 1 << (commandBits + iota)
	Restart
	Inventory
	Fullscreen
	MenuLeft
	MenuRight
	MenuUp
	MenuDown
	Confirm
	Back
)

const (
	commandBits    = 16
	commandMask    = 1<<commandBits - 1
	menuDirections = MenuLeft | MenuRight | MenuUp | MenuDown
)

var actionsByName = map[string]Action{
	"left": Left, "right": Right, "up": Up, "down": Down,
	"jump": Jump, "attack": Attack, "special": Special, "interact": Interact, "drink": Drink,
	"pause": Pause, "restart": Restart, "inventory": Inventory, "fullscreen": Fullscreen,
	"menu_left": MenuLeft, "menu_right": MenuRight, "menu_up": MenuUp, "menu_down": MenuDown,
	"confirm": Confirm, "back": Back,
}

// Has reports whether any of the actions is in the set.
func (a Action) Has(actions Action) bool { return a&actions != 0 }

// UnmarshalText reads an action's name, as data files give it.
func (a *Action) UnmarshalText(name []byte) (err error) {
	*a, err = lookUp(actionsByName, "action", string(name))
	return err
}

func (a Action) command() command.Command { return command.Command(a & commandMask) }

// Package input turns the platform's events into commands for the simulation and actions for menus.
package input

import (
	"fmt"

	"threeroads/internal/command"
)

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
	Rewind // held, so ask [Devices.Holding]
	Join   // brings the second player in, or lets them leave
	Fullscreen
	MenuLeft
	MenuRight
	MenuUp
	MenuDown
	Confirm
	Back
	Meter // shows frame and system times
	XRay  // shows what the rules see
)

const (
	commandBits    = 16
	commandMask    = 1<<commandBits - 1
	directions     = Left | Right | Up | Down
	menuDirections = MenuLeft | MenuRight | MenuUp | MenuDown
	instruments    = Meter | XRay
	menuActions    = menuDirections | Confirm | Back
	// pressedInPlay is what play hears of through [Frame.Pressed].
	pressedInPlay = Pause | Restart | Inventory | Join
)

var actionsByName = map[string]Action{
	"left": Left, "right": Right, "up": Up, "down": Down,
	"jump": Jump, "attack": Attack, "special": Special, "interact": Interact, "drink": Drink,
	"pause": Pause, "restart": Restart, "inventory": Inventory, "rewind": Rewind, "join": Join, "fullscreen": Fullscreen,
	"menu_left": MenuLeft, "menu_right": MenuRight, "menu_up": MenuUp, "menu_down": MenuDown,
	"confirm": Confirm, "back": Back, "meter": Meter, "xray": XRay,
}

// Has reports whether any of the actions is in the set.
func (a Action) Has(actions Action) bool { return a&actions != 0 }

// String is a single action's name in data files.
func (a Action) String() string {
	for name, action := range actionsByName {
		if action == a {
			return name
		}
	}
	return fmt.Sprintf("actions %b", uint32(a))
}

// MarshalText writes a single action's name.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads an action's name.
func (a *Action) UnmarshalText(name []byte) (err error) {
	*a, err = lookUp(actionsByName, "action", string(name))
	return err
}

func (a Action) command() command.Command { return command.Command(a & commandMask) }

// inMenus is what actions mean in a menu, where the directions of play move the selection.
func (a Action) inMenus() Action {
	return a&(menuActions|Pause|Restart|Inventory|Fullscreen|instruments) | (a&directions)*(MenuLeft/Left)
}

package input

import (
	"io/fs"

	"threeroads/internal/datafile"
)

const bindingsFile = "input/bindings.toml"

// Defaults is the controls as the game ships them. Its file says what each part means.
type Defaults struct {
	Fixed, Keyboard, Pad []Binding
	LeftHalf             []Binding   `toml:"left_half"`
	RightHalf            []Binding   `toml:"right_half"`
	MayShare             [][2]Action `toml:"may_share"`
	Only                 []WorldAction
	Also                 []Alias
	Holds                []Hold
}

// Binding is an action and its controls, the one for prompts first.
type Binding struct {
	Action   Action
	Controls []Control
}

// WorldAction is an action in one world.
type WorldAction struct {
	World  string
	Action Action
}

// Alias makes the keys and buttons of an action do another too, in one world.
type Alias struct {
	WorldAction
	Does     Action
	Controls []Control // that do it too, whatever they are bound to
}

// Hold is a use of a held button, which a player may prefer to switch on and off.
type Hold struct {
	Name        string
	WorldAction        // with no world, it is in all
	EndedBy     Action `toml:"ended_by"`
}

// LoadDefaults reads input/bindings.toml from files.
func LoadDefaults(files fs.FS) (*Defaults, error) {
	defaults := &Defaults{}
	return defaults, datafile.Read(files, bindingsFile, defaults)
}

package input

import (
	"fmt"
	"io/fs"

	"threeroads/internal/datafile"
)

// Bindings says which controls perform which actions.
type Bindings struct {
	common layer
	worlds map[string]layer // what each world adds
}

// layer lists the controls of single actions, the one for prompts first.
type layer map[Action][]Control

// layout is the actions of every control.
type layout [controlCount]Action

const bindingsFile = "input/bindings.toml"

// LoadBindings reads input/bindings.toml from files.
func LoadBindings(files fs.FS) (Bindings, error) {
	var file struct {
		Actions map[string][]Control
		Worlds  map[string]map[string][]Control
	}
	if err := datafile.Read(files, bindingsFile, &file); err != nil {
		return Bindings{}, err
	}
	common, err := parseLayer(file.Actions)
	if err != nil {
		return Bindings{}, fmt.Errorf("%s: %w", bindingsFile, err)
	}
	bindings := Bindings{common: common, worlds: map[string]layer{}}
	for world, actions := range file.Worlds {
		if bindings.worlds[world], err = parseLayer(actions); err != nil {
			return Bindings{}, fmt.Errorf("%s: [worlds.%s]: %w", bindingsFile, world, err)
		}
	}
	return bindings, nil
}

func parseLayer(byName map[string][]Control) (layer, error) {
	parsed := layer{}
	for name, controls := range byName {
		var action Action
		if err := action.UnmarshalText([]byte(name)); err != nil {
			return nil, err
		}
		parsed[action] = controls
	}
	return parsed, nil
}

// Prompt is the control to show for an action, on the keyboard or on a pad.
func (b Bindings) Prompt(action Action, onPad bool) (control Control, bound bool) {
	controls := b.common[action]
	for _, world := range b.worlds { // for an action that is only one world's
		if controls == nil {
			controls = world[action]
		}
	}
	for _, control := range controls {
		if _, isKey := control.Key(); isKey != onPad {
			return control, true
		}
	}
	return 0, false
}

func (b Bindings) layout(world string) layout {
	var actions layout
	for _, l := range []layer{b.common, b.worlds[world]} {
		for action, controls := range l {
			for _, control := range controls {
				actions[control] |= action
			}
		}
	}
	return actions
}

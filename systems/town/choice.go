package town

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/script"
	"threeroads/systems"
)

// Offered reports whether a choice can be taken.
func Offered(w *systems.World, choice *script.Choice) bool {
	return choice.Condition.Holds(story(w).Flags)
}

// choose moves among a scene's choices with Up and Down, and takes one.
func choose(hero systems.Actor, pressed command.Command) {
	w := hero.World
	switch {
	case pressed.Y() != 0:
		stepCursor(w, pressed.Y())
		hero.Announce(components.Pointed)
	case pressed.Has(Proceed):
		finish(hero, Scene(w).Choices[conversation(w).Cursor].Next)
	}
}

// stepCursor goes round to the next choice on offer. The script makes sure of one.
func stepCursor(w *systems.World, step int) {
	choices, cursor := Scene(w).Choices, &conversation(w).Cursor
	for {
		if *cursor = (*cursor + step + len(choices)) % len(choices); Offered(w, choices[*cursor]) {
			return
		}
	}
}

package view

import "threeroads/internal/ui"

// Prompter is what the Extras of a world with menus of its own, such as a shop, also is.
type Prompter interface {
	// Prompts says what the buttons do in the menu that is open, or is nil if none is.
	Prompts(f *Frame) []ui.Prompt
}

// Prompts returns those of the world's own menu, if one is open.
func (v *View) Prompts() []ui.Prompt {
	if prompter, ok := v.extras.(Prompter); ok {
		return prompter.Prompts(&v.Frame)
	}
	return nil
}

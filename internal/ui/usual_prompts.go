package ui

import "threeroads/internal/input"

// ChoosePrompt is for going up and down a menu.
func ChoosePrompt() Prompt { return NewPrompt("prompt.choose", input.MenuUp, input.MenuDown) }

// ConfirmPrompt is for taking what is selected.
func ConfirmPrompt() Prompt { return NewPrompt("prompt.confirm", input.Confirm) }

// BackPrompt is for leaving a screen.
func BackPrompt() Prompt { return NewPrompt("prompt.back", input.Back) }

// RestartPrompt is for beginning the open level again.
func RestartPrompt() Prompt { return NewPrompt("pause.restart", input.Restart) }

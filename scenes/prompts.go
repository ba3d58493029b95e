package scenes

import (
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

func choosePrompt() ui.Prompt  { return ui.NewPrompt("prompt.choose", input.MenuUp, input.MenuDown) }
func confirmPrompt() ui.Prompt { return ui.NewPrompt("prompt.confirm", input.Confirm) }
func backPrompt() ui.Prompt    { return ui.NewPrompt("prompt.back", input.Back) }
func restartPrompt() ui.Prompt { return ui.NewPrompt("pause.restart", input.Restart) }

package scenes

import (
	"image"

	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
)

// showLevels lists the selected world's levels, each with its best time once it has been won.
func (m *worldMenu) showLevels() {
	a := m.app
	var items []ui.Item
	for _, lvl := range m.selected().levels {
		best := ""
		if ticks := a.config.Store.Best(board(lvl, a.config.Players)).WinTicks; ticks > 0 {
			best = formatTicks(ticks)
		}
		items = append(items, ui.Item{
			Label:     lvl.Name,
			Choose:    func() { a.check(a.Play(lvl)) },
			DrawValue: func(box image.Rectangle, style text.Style) { a.ui.Label(a.ui.Display, best, box, style) },
		})
	}
	levels := a.newOverlay(m.drawBehind, ui.Layout{Width: 320, Heading: "menu.levels"}, items...)
	levels.dialog.Back = func() { a.show(m) }
	levels.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	a.show(levels)
}

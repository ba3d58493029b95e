package scenes

import (
	"image"
	"strconv"

	"threeroads/internal/gfx/text"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// showLevels lists the selected world's levels, each with its best.
func (m *worldMenu) showLevels() {
	a := m.app
	if m.selected().Prizes {
		a.check(m.showPrizeList())
		return
	}
	var items []ui.Item
	for _, lvl := range m.selected().levels {
		item := ui.Item{Label: lvl.Name, Choose: func() { a.offer(lvl) }}
		best := summary(a.bestOn(lvl).Best)
		item.DrawValue = func(box image.Rectangle, style text.Style) {
			a.ui.Label(a.ui.Display, best, box, style.Aligned(text.Right))
		}
		items = append(items, item)
	}
	if lvl := m.selected().dailyLevel(); lvl != nil {
		items = append(items, a.dailyItem(lvl))
	}
	a.show(m.levelMenu(ui.Layout{Width: 272}, items))
}

func (m *worldMenu) levelMenu(layout ui.Layout, items []ui.Item) *overlay {
	layout.Heading = "menu.levels"
	levels := m.app.newOverlay(m.drawBehind, layout, items...)
	levels.dialog.Back = func() { m.app.show(m) }
	levels.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	return levels
}

// summary is the quickest win or, on a level that has not been won or cannot be, the best score.
func summary(best store.Best) string {
	switch {
	case best.WinTicks > 0:
		return ui.FormatTime(best.WinTicks)
	case best.Score > 0:
		return strconv.Itoa(best.Score)
	}
	return "-"
}

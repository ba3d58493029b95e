package picker

import (
	"image"
	"strconv"
	"time"

	"threeroads/internal/daily"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
)

// ShowLevels lists the selected world's levels, each with its best.
func (p *Picker) ShowLevels() {
	h := p.host
	if p.selected().road.Prizes {
		h.Check(p.showPrizeList())
		return
	}
	var items []ui.Item
	for _, lvl := range p.selected().road.Levels {
		item := ui.Item{Label: lvl.Name, Choose: func() { h.Play(lvl) }}
		best := summary(h.Planner.Best(lvl).Best)
		item.DrawValue = func(box image.Rectangle, style text.Style) {
			h.Kit.Label(h.Kit.Display, best, box, style.Aligned(text.Right))
		}
		items = append(items, item)
	}
	if lvl := p.selected().road.DailyLevel(); lvl != nil {
		items = append(items, p.dailyItem(lvl))
	}
	h.Show(p.levelMenu(ui.Layout{Width: 272}, items))
}

func (p *Picker) levelMenu(layout ui.Layout, items []ui.Item) *overlay.Overlay {
	layout.Heading = "menu.levels"
	return overlay.New(p.host.Host, p.DrawBehind, p.host.Return(), layout, items...)
}

// dailyItem is the line of the level menu that plays today's seed.
func (p *Picker) dailyItem(lvl *level.Level) ui.Item {
	h, today := p.host, daily.At(time.Now())
	return ui.Item{
		Label:  "daily.name",
		Choose: func() { h.PlayDaily(lvl) },
		DrawValue: func(box image.Rectangle, style text.Style) {
			h.Kit.Label(h.Kit.Display, today.Date, box, style.Aligned(text.Right))
		},
	}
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

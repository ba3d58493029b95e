package scenes

import (
	"fmt"
	"image"
	"slices"
	"time"

	"threeroads/internal/daily"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/ui"
	"threeroads/scenes/view/hud"
)

// DailyLevel returns the level that a world plays with each day's seed.
func DailyLevel(world level.World) (*level.Level, error) {
	roads, err := loadRoads()
	if err != nil {
		return nil, err
	}
	for _, road := range roads {
		if lvl := road.dailyLevel(); road.world == world && lvl != nil {
			return lvl, nil
		}
	}
	return nil, fmt.Errorf("the %s has no daily level", world)
}

// dailyLevel is nil if the world has none.
func (r *road) dailyLevel() *level.Level {
	if i := slices.IndexFunc(r.levels, func(l *level.Level) bool { return l.ID == r.Daily }); i >= 0 {
		return r.levels[i]
	}
	return nil
}

// PlayDaily starts a level with today's seed. Its restarts keep that seed, even past midnight.
func (a *App) PlayDaily(lvl *level.Level) error {
	return a.open(a.setupOf(lvl, daily.At(time.Now()).Seed))
}

// dailyItem is the line of the level menu that plays today's seed.
func (a *App) dailyItem(lvl *level.Level) ui.Item {
	today := daily.At(time.Now())
	return ui.Item{
		Label:  "daily.name",
		Choose: func() { a.offerOr(lvl, today, a.PlayDaily) },
		DrawValue: func(box image.Rectangle, style text.Style) {
			a.ui.Label(a.ui.Display, today.Date, box, style.Aligned(text.Right))
		},
	}
}

func (p *play) drawDay() {
	if kit := p.app.ui; p.day.Date != "" {
		kit.Display.Draw(kit.Canvas, p.day.Date, image.Pt(gfx.Width-8, gfx.Height-ui.PromptHeight-12), hud.Gold().Aligned(text.Right))
	}
}

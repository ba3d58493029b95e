package scenes

import (
	"time"

	"threeroads/internal/board"
	"threeroads/internal/daily"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/records"
)

// showRecords opens the menu of leaderboards, achievements and statistics, over the town.
func (a *App) showRecords() {
	var menu *overlay.Overlay
	back := a.host.Return()
	host := a.recordsHost(func() { a.host.Show(menu) })
	menu = overlay.New(a.host, a.drawTown, back, ui.Layout{Width: 200, Heading: "records.name"},
		ui.Item{Label: "boards.name", Choose: func() { a.showBoards(host) }},
		ui.Item{Label: "achievements.name", Choose: func() { a.host.Check(a.showAchievements(host)) }},
		ui.Item{Label: "statistics.name", Choose: func() { a.showStatistics(host) }},
		ui.Item{Label: "options.back", Choose: back},
	)
	a.host.Show(menu)
}

func (a *App) recordsHost(back func()) records.Host {
	return records.Host{Kit: a.host.Kit, HUD: a.host.Stage.HUD, Store: a.host.Store, Behind: a.drawTown, Back: back, CouldRead: a.host.Notices.CouldRead}
}

func (a *App) showAchievements(host records.Host) error {
	page, err := records.NewAchievements(host, a.levels.Feats.Achievements)
	if err == nil {
		a.host.Show(page)
	}
	return err
}

func (a *App) showStatistics(host records.Host) {
	a.host.Show(records.NewStatistics(host, a.levels.Feats.Statistics))
}

func (a *App) showBoards(host records.Host) {
	var subjects []records.Subject
	for _, road := range a.roads.Offered {
		for _, lvl := range road.Levels {
			subject := records.Subject{Level: lvl, Order: road.OrderOf(lvl), Keys: []board.Key{board.For(a.planner.Setup(lvl, 0))}}
			if lvl.ID == road.Daily {
				subject.Keys = append(subject.Keys, board.For(a.planner.Setup(lvl, daily.At(time.Now()).Seed)))
			}
			subjects = append(subjects, subject)
		}
	}
	a.host.Show(records.NewBoards(host, subjects, a.offerRun))
}

// offerRun asks what to do with a run that was picked from a board.
func (a *App) offerRun(pick records.Pick) {
	from, back := a.host.Showing(), a.host.Return()
	var items []ui.Item
	if pick.Replay.Rules == sim.RulesVersion {
		items = append(items, ui.Item{Label: "boards.watch", Choose: func() { a.host.Notices.CouldRead(a.watch(pick.Replay, func() { a.host.Travel(from) })) }})
	}
	if pick.Level != nil {
		items = append(items, ui.Item{Label: "boards.race", Choose: func() { a.offerRace(pick.Level, pick.Replay, pick.Name) }})
	}
	menu := overlay.New(a.host, pick.Behind, back, ui.Layout{Width: 164}, append(items, ui.Item{Label: "options.back", Choose: back})...)
	a.host.Show(menu)
}

package scenes

import (
	"time"

	"threeroads/internal/board"
	"threeroads/internal/daily"
	"threeroads/internal/sim"
	"threeroads/internal/ui"
	"threeroads/scenes/records"
)

// showRecords opens the menu of leaderboards, achievements and statistics, over the town.
func (a *App) showRecords() {
	from := a.scene
	var menu *overlay
	back := func() { a.show(from) }
	host := a.recordsHost(func() { a.show(menu) })
	menu = a.newOverlay(a.drawTown, ui.Layout{Width: 200, Heading: "records.name"},
		ui.Item{Label: "boards.name", Choose: func() { a.showBoards(host) }},
		ui.Item{Label: "achievements.name", Choose: func() { a.check(a.showAchievements(host)) }},
		ui.Item{Label: "statistics.name", Choose: func() { a.showStatistics(host) }},
		ui.Item{Label: "options.back", Choose: back},
	)
	menu.dialog.Back, menu.dialog.Prompts = back, []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	a.show(menu)
}

func (a *App) recordsHost(back func()) records.Host {
	return records.Host{Kit: a.ui, HUD: a.stage.HUD, Store: a.config.Store, Behind: a.drawTown, Back: back, CouldRead: a.couldRead}
}

func (a *App) showAchievements(host records.Host) error {
	page, err := records.NewAchievements(host, a.feats.Achievements)
	if err == nil {
		a.show(paged{page})
	}
	return err
}

func (a *App) showStatistics(host records.Host) {
	a.show(paged{records.NewStatistics(host, a.feats.Statistics)})
}

func (a *App) showBoards(host records.Host) {
	var subjects []records.Subject
	for _, road := range a.roads {
		for _, lvl := range road.levels {
			subject := records.Subject{Level: lvl, Order: road.orderOf(lvl), Keys: []board.Key{board.For(a.setupOf(lvl, 0))}}
			if lvl.ID == road.Daily {
				subject.Keys = append(subject.Keys, board.For(a.setupOf(lvl, daily.At(time.Now()).Seed)))
			}
			subjects = append(subjects, subject)
		}
	}
	a.show(paged{records.NewBoards(host, subjects, a.offerRun)})
}

// offerRun asks what to do with a run that was picked from a board.
func (a *App) offerRun(run records.Pick) {
	from := a.scene
	back := func() { a.show(from) }
	var items []ui.Item
	if run.Replay.Rules == sim.RulesVersion {
		items = append(items, ui.Item{Label: "boards.watch", Choose: func() { a.couldRead(a.watch(run.Replay, func() { a.travel(from) })) }})
	}
	if run.Level != nil {
		items = append(items, ui.Item{Label: "boards.race", Choose: func() { a.startRace(run.Level, run.Replay, run.Name) }})
	}
	menu := a.newOverlay(run.Behind, ui.Layout{Width: 164}, append(items, ui.Item{Label: "options.back", Choose: back})...)
	menu.dialog.Back, menu.dialog.Prompts = back, []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	a.show(menu)
}

// couldRead tells the player if a stored run or board could not be read, which does not stop the game.
func (a *App) couldRead(err error) bool {
	if err != nil {
		a.notices.add(notice{id: "boards.unreadable"})
		a.log(err.Error())
	}
	return err == nil
}

package scenes

import (
	"threeroads/internal/ui"
	"threeroads/scenes/backdrop"
	"threeroads/scenes/options"
	"threeroads/scenes/picker"
	"threeroads/scenes/profiles"
	"threeroads/scenes/road"
	"threeroads/scenes/saves"
	"threeroads/scenes/title"
)

// Title shows the title screen.
func (a *App) Title() error {
	err := a.loadTown()
	if a.title == nil && err == nil {
		a.title, err = title.New(title.Host{
			Host: a.host, Backdrop: a.drawTown, Roads: &a.roads,
			Continue: func() { saves.Continue(&a.levels) },
			Items: []ui.Item{
				{Label: "story.new_game", Choose: a.newGame},
				{Label: "menu.play", Choose: func() { a.host.Check(a.showWorlds(a.roads.Offered[0])) }},
				{Label: "menu.options", Choose: a.showOptions},
				{Label: "editor.heading", Choose: a.showWorkshop},
				{Label: "records.name", Choose: a.showRecords},
				{Label: "profile.heading", Choose: func() { a.profiles().Show() }},
				{Label: "menu.quit", Choose: a.host.Quit},
			},
		})
	}
	if err == nil {
		a.title.Travel()
	}
	return err
}

func (a *App) goToTitle() { a.host.Check(a.Title()) }

func (a *App) showOptions() { options.Show(a.host, a.drawTown, nil) }

func (a *App) profiles() profiles.Screens {
	return profiles.Screens{Host: a.host, Behind: a.drawTown, Leave: a.title.Show}
}

func (a *App) showWorlds(selected *road.Road) (err error) {
	if a.picker == nil {
		a.picker, err = picker.New(picker.Host{
			Host: a.host, Roads: a.roads.Offered, Planner: &a.planner, Play: a.offer, PlayDaily: a.offerDaily, Leave: a.goToTitle,
		})
	}
	if err == nil {
		a.picker.Show(selected)
	}
	return err
}

// loadTown reads the view of Teis that lies behind the title and its menus.
func (a *App) loadTown() (err error) {
	if a.town == nil {
		a.town, err = backdrop.New(a.host.Stage.Canvas, a.host.Stage.Sprites)
	}
	return err
}

func (a *App) drawTown(fraction float64) { a.town.Draw(float64(a.host.Kit.Age) + fraction) }

package scenes

import (
	"image"
	"slices"

	"threeroads/internal/gfx/text"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// profilesAPage leaves room for the rows beneath them.
const profilesAPage = 8

// showProfiles opens the list at the profile that is playing.
func (a *App) showProfiles() {
	playing := a.config.Store.Profile().ID
	a.listProfiles(slices.IndexFunc(a.config.Store.Profiles(), func(p store.Profile) bool { return p.ID == playing }))
}

func (a *App) listProfiles(selected int) {
	all, playing := a.config.Store.Profiles(), a.config.Store.Profile()
	if selected < 0 || selected >= len(all) {
		selected = 0
	}
	first := selected - selected%profilesAPage
	var items []ui.Item
	for _, profile := range all[first:min(first+profilesAPage, len(all))] {
		items = append(items, ui.Item{Text: profile.Name, Choose: func() { a.showProfile(profile, len(all) > 1) }, DrawValue: func(box image.Rectangle, _ text.Style) {
			if profile.ID == playing.ID {
				a.ui.Label(a.ui.Body, a.config.Words.Text("profile.playing"), box, ui.Quiet().Aligned(text.Right))
			}
		}})
	}
	if len(all) > profilesAPage {
		items = append(items, ui.Item{Label: "profile.more", Choose: func() { a.listProfiles(first + profilesAPage) }})
	}
	items = append(items,
		ui.Item{Label: "profile.new", Choose: func() { a.askName("", a.config.Store.AddProfile, a.showTitle) }},
		ui.Item{Label: "options.back", Choose: a.showTitle},
	)
	list := a.newOverlay(a.drawTown, ui.Layout{Width: questionWidth, Heading: "profile.heading"}, items...)
	list.dialog.Selected, list.dialog.Back = selected-first, a.showTitle
	list.dialog.Prompts = []ui.Prompt{choosePrompt(), confirmPrompt(), backPrompt()}
	a.show(list)
}

func (a *App) showProfile(profile store.Profile, deletable bool) {
	saved := a.config.Store
	rename := func(name string) error { return saved.Rename(profile, name) }
	items := []ui.Item{
		{Label: "profile.choose", Choose: func() { saved.Choose(profile); a.showTitle() }},
		{Label: "profile.rename", Choose: func() { a.askName(profile.Name, rename, a.showProfiles) }},
	}
	if deletable {
		items = append(items, ui.Item{Label: "profile.delete", Choose: func() { a.askToDelete(profile) }})
	}
	a.ask(question{heading: "profile.single", words: "profile.named", value: profile.Name}, items...)
}

// askToDelete starts on the answer that loses nothing.
func (a *App) askToDelete(profile store.Profile) {
	a.ask(question{heading: "profile.delete", words: "profile.ask_delete", value: profile.Name, grim: true},
		ui.Item{Label: "profile.keep", Choose: a.showProfiles},
		ui.Item{Label: "profile.delete", Choose: func() { a.config.Store.Delete(profile); a.showProfiles() }},
	)
}

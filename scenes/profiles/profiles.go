// Package profiles has the screens that choose, name and delete the players of one machine.
package profiles

import (
	"image"
	"slices"

	"threeroads/internal/gfx/text"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/scene"
)

// profilesAPage leaves room for the rows beneath them.
const profilesAPage = 8

// Screens is the list of profiles, and the screens that it leads to.
type Screens struct {
	Host   *scene.Host
	Behind func(fraction float64)
	// Leave is called when the player is done. The playing profile may have changed.
	Leave func()
}

// Show opens the list at the profile that is playing.
func (s Screens) Show() {
	playing := s.Host.Store.Profile().ID
	s.list(slices.IndexFunc(s.Host.Store.Profiles(), func(p store.Profile) bool { return p.ID == playing }))
}

func (s Screens) list(selected int) {
	all, playing := s.Host.Store.Profiles(), s.Host.Store.Profile()
	if selected < 0 || selected >= len(all) {
		selected = 0
	}
	first := selected - selected%profilesAPage
	var items []ui.Item
	for _, profile := range all[first:min(first+profilesAPage, len(all))] {
		items = append(items, ui.Item{Text: profile.Name, Choose: func() { s.showProfile(profile, len(all) > 1) }, DrawValue: func(box image.Rectangle, _ text.Style) {
			if profile.ID == playing.ID {
				s.Host.Kit.Label(s.Host.Kit.Body, s.Host.Words.Text("profile.playing"), box, ui.Quiet().Aligned(text.Right))
			}
		}})
	}
	if len(all) > profilesAPage {
		items = append(items, ui.Item{Label: "profile.more", Choose: func() { s.list(first + profilesAPage) }})
	}
	items = append(items,
		ui.Item{Label: "profile.new", Choose: func() { s.AskName("", s.Host.Store.AddProfile, s.Leave) }},
		ui.Item{Label: "options.back", Choose: s.Leave},
	)
	menu := overlay.New(s.Host, s.Behind, s.Leave, ui.Layout{Width: overlay.QuestionWidth, Heading: "profile.heading"}, items...)
	menu.Dialog().Selected = selected - first
	s.Host.Show(menu)
}

func (s Screens) showProfile(profile store.Profile, deletable bool) {
	saved := s.Host.Store
	rename := func(name string) error { return saved.Rename(profile, name) }
	items := []ui.Item{
		{Label: "profile.choose", Choose: func() { saved.Choose(profile); s.Leave() }},
		{Label: "profile.rename", Choose: func() { s.AskName(profile.Name, rename, s.Show) }},
	}
	if deletable {
		items = append(items, ui.Item{Label: "profile.delete", Choose: func() { s.askToDelete(profile) }})
	}
	overlay.Ask(s.Host, overlay.Question{Heading: "profile.single", Words: "profile.named", Value: profile.Name}, items...)
}

// askToDelete starts on the answer that loses nothing.
func (s Screens) askToDelete(profile store.Profile) {
	overlay.Ask(s.Host, overlay.Question{Heading: "profile.delete", Words: "profile.ask_delete", Value: profile.Name, Grim: true},
		ui.Item{Label: "profile.keep", Choose: s.Show},
		ui.Item{Label: "profile.delete", Choose: func() { s.Host.Store.Delete(profile); s.Show() }},
	)
}

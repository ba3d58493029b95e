// Package saves has the screens that offer a saved run, and take it up again.
package saves

import (
	"image"
	"slices"

	"threeroads/internal/daily"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
	"threeroads/scenes/play"
	"threeroads/scenes/run"
	"threeroads/scenes/scene"
)

const mostRivals = 5 // that fit on the screen

// Continue takes up the newest save, or asks which if it has rivals.
func Continue(h *play.Host) {
	all := h.Store.Saves()
	if len(all) == 0 {
		return // another machine has just discarded the last
	}
	if saves := run.SavesIn(h.Store, all[0].Slot); len(saves) > 1 {
		choose(h, saves)
		return
	}
	resume(h, all[0])
}

// Offer starts a level that was chosen in a menu, after asking whether to take up its unfinished save. Only a daily run has a day.
func Offer(h *play.Host, lvl *level.Level, day daily.Day, start func(*level.Level) error) {
	afresh := func() { h.Check(start(lvl)) }
	saves := run.SavesIn(h.Store, run.Slot(h.Roads.Of(lvl.World), lvl, day))
	if !slices.ContainsFunc(saves, func(s store.Save) bool { return !s.Place.Over }) {
		afresh()
		return
	}
	choose(h, saves, ui.Item{Label: "save.again", Choose: afresh})
}

// choose lists the saves of one slot, by when they were made and how long they have been played.
func choose(h *play.Host, saves []store.Save, more ...ui.Item) {
	var items []ui.Item
	for _, save := range saves[:min(len(saves), mostRivals)] {
		played := ui.FormatTime(save.Place.Ticks)
		items = append(items, ui.Item{
			Text: save.Changed.Time().Format(ui.DateLayout), Choose: func() { resume(h, save) },
			DrawValue: func(box image.Rectangle, style text.Style) {
				h.Kit.Label(h.Kit.Display, played, box, style.Aligned(text.Right))
			},
		})
	}
	q := overlay.Question{Heading: "save.continue", Words: saves[0].Place.Name}
	if back := h.Return(); len(saves) > 1 {
		q.Words = "save.rivals"
		more = append(more, ui.Item{Label: "save.discard", Choose: func() { askToDiscard(h.Host, saves[1:], back) }})
	}
	overlay.Ask(h.Host, q, append(items, more...)...)
}

func askToDiscard(h *scene.Host, saves []store.Save, then func()) {
	overlay.Ask(h, overlay.Question{Heading: "profile.delete", Words: "save.ask_discard", Grim: true},
		ui.Item{Label: "profile.cancel", Choose: h.Return()},
		ui.Item{Label: "profile.delete", Choose: func() {
			for _, save := range saves {
				h.Store.Discard(save)
			}
			then()
		}},
	)
}

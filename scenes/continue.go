package scenes

import (
	"image"
	"slices"

	"threeroads/internal/daily"
	"threeroads/internal/gfx/text"
	"threeroads/internal/level"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

const (
	dateLayout = "2006-01-02 15:04"
	mostRivals = 5 // that fit on the screen
)

// continueLatest takes up the newest save, or asks which if it has rivals.
func (a *App) continueLatest() {
	all := a.config.Store.Saves()
	if len(all) == 0 {
		return // another machine has just discarded the last
	}
	if saves := a.savesIn(all[0].Slot); len(saves) > 1 {
		a.chooseSave(saves)
		return
	}
	a.resume(all[0])
}

// offer starts a level that was chosen in a menu, after asking whether to take up its unfinished save.
func (a *App) offer(lvl *level.Level) { a.offerOr(lvl, daily.Day{}, a.Play) }

func (a *App) offerOr(lvl *level.Level, day daily.Day, start func(*level.Level) error) {
	afresh := func() { a.check(start(lvl)) }
	saves := a.savesIn(a.slotOf(lvl, day))
	if !slices.ContainsFunc(saves, func(s store.Save) bool { return !s.Place.Over }) {
		afresh()
		return
	}
	a.chooseSave(saves, ui.Item{Label: "save.again", Choose: afresh})
}

// chooseSave lists the saves of one slot, by when they were made and how long they have been played.
func (a *App) chooseSave(saves []store.Save, more ...ui.Item) {
	var items []ui.Item
	for _, save := range saves[:min(len(saves), mostRivals)] {
		played := ui.FormatTime(save.Place.Ticks)
		items = append(items, ui.Item{
			Text: save.Changed.Time().Format(dateLayout), Choose: func() { a.resume(save) },
			DrawValue: func(box image.Rectangle, style text.Style) {
				a.ui.Label(a.ui.Display, played, box, style.Aligned(text.Right))
			},
		})
	}
	q := question{heading: "save.continue", words: saves[0].Place.Name}
	if from := a.scene; len(saves) > 1 {
		q.words = "save.rivals"
		more = append(more, ui.Item{Label: "save.discard", Choose: func() { a.askToDiscard(saves[1:], from) }})
	}
	a.ask(q, append(items, more...)...)
}

func (a *App) askToDiscard(saves []store.Save, then scene) {
	from := a.scene
	a.ask(question{heading: "profile.delete", words: "save.ask_discard", grim: true},
		ui.Item{Label: "profile.cancel", Choose: func() { a.show(from) }},
		ui.Item{Label: "profile.delete", Choose: func() {
			for _, save := range saves {
				a.config.Store.Discard(save)
			}
			a.show(then)
		}},
	)
}

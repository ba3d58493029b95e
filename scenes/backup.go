package scenes

import "threeroads/internal/ui"

// offerBackup asks, once a session, about the backup that is on offer after damage.
func (a *App) offerBackup() {
	made := a.config.Store.Offer()
	if made.IsZero() || made.Equal(a.offered) {
		return
	}
	a.offered = made
	answer := func(restore bool) func() {
		return func() {
			a.config.Store.AnswerOffer(restore)
			a.showTitle()
		}
	}
	a.ask(question{heading: "backup.heading", words: "backup.ask", value: made.Local().Format(dateLayout), grim: true},
		ui.Item{Label: "backup.restore", Choose: answer(true)},
		ui.Item{Label: "backup.later", Choose: a.showTitle},
		ui.Item{Label: "backup.decline", Choose: answer(false)},
	)
}

package title

import (
	"threeroads/internal/ui"
	"threeroads/scenes/overlay"
)

// offerBackup asks, once a session, about the backup that is on offer after damage.
func (t *Title) offerBackup() {
	h := t.host
	made := h.Store.Offer()
	if made.IsZero() || made.Equal(t.offered) {
		return
	}
	t.offered = made
	answer := func(restore bool) func() {
		return func() {
			h.Store.AnswerOffer(restore)
			t.Show()
		}
	}
	overlay.Ask(h.Host, overlay.Question{Heading: "backup.heading", Words: "backup.ask", Value: made.Local().Format(ui.DateLayout), Grim: true},
		ui.Item{Label: "backup.restore", Choose: answer(true)},
		ui.Item{Label: "backup.later", Choose: t.Show},
		ui.Item{Label: "backup.decline", Choose: answer(false)},
	)
}

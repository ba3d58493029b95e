package scenes

import (
	"threeroads/internal/command"
	"threeroads/internal/ui"
)

// askForPartner has player two join on the next tick, or leave.
func (p *play) askForPartner() { p.chosen[0] |= command.Partner }

// partnerItem is the pause menu's way to do the same.
func (p *play) partnerItem() ui.Item {
	item := ui.Item{Label: "partner.join", Choose: func() {
		p.askForPartner()
		p.app.show(p)
	}}
	if p.run.game.Players() > 1 {
		item.Label = "partner.leave"
	}
	return item
}

// followSeats shares the devices out afresh when a player has come or gone, and keeps that many for the levels to come.
func (p *play) followSeats() {
	a, players := p.app, p.run.game.Players()
	if players == p.seated {
		return
	}
	p.seated, a.config.Players = players, players
	a.sound([...]string{ui.SoundBack, ui.SoundConfirm}[players-1])
	if a.scene == scene(p) {
		a.show(p)
	}
}

// verdict is the heading of the results of a race between two, or empty.
func (p *play) verdict() string {
	w := p.run.game.World
	if !w.Racing() || p.run.game.Players() == 1 {
		return ""
	}
	if winner, decided := w.Winner(); decided {
		return [...]string{"partner.first_wins", "partner.second_wins"}[winner]
	}
	return "partner.tie"
}

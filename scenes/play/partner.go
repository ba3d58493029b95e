package play

import (
	"threeroads/internal/command"
	"threeroads/internal/ui"
	"threeroads/scenes/scene"
)

// askForPartner has player two join on the next tick, or leave.
func (p *Play) askForPartner() { p.chosen[0] |= command.Partner }

// partnerItem is the pause menu's way to do the same.
func (p *Play) partnerItem() ui.Item {
	item := ui.Item{Label: "partner.join", Choose: func() {
		p.askForPartner()
		p.host.Show(p)
	}}
	if p.Run.Game.Players() > 1 {
		item.Label = "partner.leave"
	}
	return item
}

// followSeats shares the devices out afresh when a player has come or gone, and keeps that many for the levels to come.
func (p *Play) followSeats() {
	h, players := p.host, p.Run.Game.Players()
	if players == p.seated {
		return
	}
	p.seated, h.Planner.Players = players, players
	p.showControls()
	h.Sound([...]string{ui.SoundBack, ui.SoundConfirm}[players-1])
	if h.Showing() == scene.Scene(p) {
		h.Show(p)
	}
}

// verdict is the heading of the results of a race between two, or empty.
func (p *Play) verdict() string {
	w := p.Run.Game.World
	if !w.Racing() || p.Run.Game.Players() == 1 {
		return ""
	}
	if winner, decided := w.Winner(); decided {
		return [...]string{"partner.first_wins", "partner.second_wins"}[winner]
	}
	return "partner.tie"
}

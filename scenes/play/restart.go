package play

import (
	"cmp"

	"threeroads/internal/command"
	"threeroads/internal/ui"
)

// Restart begins the level again in place, from any state.
func (p *Play) Restart() {
	h := p.host
	h.Sound(ui.SoundConfirm)
	if p.story != nil && p.Road.IsTown() { // what has been said and bought there stands
		h.Ways.Town()
		return
	}
	if !p.ending.settled {
		p.keepRun()
	}
	p.missions.Restart()
	p.missions.Save()
	again, err := p.Run.Again(p.restartRace(cmp.Or(p.day.Seed, h.Planner.SeedFor(p.Road, p.Level()))), h.Store.Settings().Assists.Difficulty)
	if err != nil {
		h.Check(err)
		return
	}
	p.Run, p.autosave.played = again, false
	p.autosave.reached = again.Game.Checkpoint()
	h.FollowFeats(again)
	p.loadSplits()
	p.View.Reset(p.Run.Game)
	p.View.Best, p.ending = p.best().Score, ending{}
	h.Show(p)
}

// resume takes up a lost run at its checkpoint. That is a command like any
// other, so the whole run stays one replay.
func (p *Play) resume() {
	p.chosen[0] |= command.Resume
	p.View.Best, p.ending = max(p.View.Best, p.Run.Game.Result().Score), ending{}
	p.missions.Restart()
	p.host.Show(p)
}

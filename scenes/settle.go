package scenes

import "threeroads/components"

// record is the best on a level before a run, and after it.
type record struct{ before, after best }

// settle stores a run, its save and its recording, once, however the run has ended.
func (p *play) settle() {
	if p.settled {
		return
	}
	p.settled = true
	p.keepRun()
	p.save()
	p.app.saveRecording(p.run)
}

// keepRun stores a run that has ended, or has been left with something scored.
func (p *play) keepRun() {
	p.record.before = p.best()
	if game := p.run.game; !p.inTown() && (game.Over() || p.autosave.played && game.Result().Score > 0) {
		p.app.config.Store.AddRun(p.run.recorder.Replay())
		p.keepSplits()
	}
	p.keepProgress()
	p.record.after = p.best()
	p.keepGhost()
}

// keepProgress stores what the player keeps whatever becomes of the run.
func (p *play) keepProgress() {
	p.app.keepRelics(p.level(), *components.Relics.Get(p.run.game.World.ECS))
	p.missions.save()
	p.keepStory()
}

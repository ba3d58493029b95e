package play

import (
	"threeroads/components"
	"threeroads/scenes/run"
)

func (p *Play) best() run.Best { return run.BestOf(p.host.Store, p.Level(), p.board()) }

// Close stores the run as it is left.
func (p *Play) Close() { p.settle() }

// settle stores a run, its save and its recording, once, however the run has ended.
func (p *Play) settle() {
	if p.ending.settled {
		return
	}
	p.ending.settled = true
	p.keepRun()
	p.save()
	p.host.Recordings.Save(p.Run, p.host.Notices)
}

// Rescue is Close after a panic. It leaves the save at its checkpoint, since a later one might crash again as it is taken up.
func (p *Play) Rescue() {
	if p.ending.settled || p.Run.MidTick {
		p.keepProgress()
		return
	}
	p.keepRun()
	p.host.Recordings.Save(p.Run, p.host.Notices)
}

// keepRun stores a run that has ended, or an endless one that has been left with something scored.
// Half of any other is no rival to the whole that Continue makes of it.
// A skipped level is on no board, where its time would beat every run that went the whole way.
func (p *Play) keepRun() {
	p.record.Before = p.best()
	if game := p.Run.Game; !p.Road.IsTown() && !p.Run.Recorder.Skipped() && (game.Over() || p.scoreIsAll() && p.autosave.played && game.Result().Score > 0) {
		p.host.Store.AddRun(p.Run.Recorder.Replay())
		p.keepSplits()
	}
	p.keepProgress()
	p.record.After = p.best()
	p.keepGhost()
}

// keepProgress stores what the player keeps whatever becomes of the run.
func (p *Play) keepProgress() {
	run.KeepRelics(p.host.Store, p.Level(), *components.Relics.Get(p.Run.Game.World.ECS))
	p.missions.Save()
	p.KeepStory()
}

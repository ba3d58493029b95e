package play

import (
	"threeroads/internal/command"
	"threeroads/internal/sim"
	"threeroads/internal/store"
	"threeroads/scenes/run"
)

// autosave keeps a level's run for Continue: at each checkpoint and floor, at the results, and on leaving.
type autosave struct {
	slot      string
	last      store.Save // what the next one replaces
	reached   sim.Checkpoint
	reachedAt int  // the run's tick then
	played    bool // a run that nobody has touched is not worth a save, nor may it replace one
}

func (p *Play) startAutosave() {
	p.autosave = autosave{slot: run.Slot(p.Road, p.Level(), p.day), reached: p.Run.Game.Checkpoint()}
	if p.story != nil {
		p.autosave.slot = run.StorySlot(p.Road.World)
	}
	if saves := run.SavesIn(p.host.Store, p.autosave.slot); len(saves) > 0 {
		p.autosave.last = saves[0]
	}
}

// TakeUp makes the run's saves replace the one that it was continued from.
func (p *Play) TakeUp(save store.Save) { p.autosave.slot, p.autosave.last = save.Slot, save }

// Await holds a run that has been continued: at the results that it was saved at, or else in a pause,
// so that the player is not thrown into a leap.
func (p *Play) Await() {
	if p.HideHint(); !p.Run.Game.Over() {
		p.Pause()
		return
	}
	p.ending.settled, p.record = true, run.Record{Before: p.best(), After: p.best()}
	p.ShowResults()
}

// Bookmark saves a run that nobody has touched yet, so that Continue comes here from now on.
func (p *Play) Bookmark() {
	p.autosave.played = true
	p.save()
}

// watchCheckpoints follows each tick of play.
func (p *Play) watchCheckpoints(commands command.Set) {
	auto, now := &p.autosave, p.Run.Game.Checkpoint()
	auto.played = auto.played || commands != command.Set{} || p.Run.Game.Over()
	if !now.SamePlace(auto.reached) {
		auto.reached, auto.reachedAt = now, p.Run.Game.Result().Ticks
		p.save()
	}
}

func (p *Play) save() {
	auto, game := &p.autosave, p.Run.Game
	if !auto.played {
		return
	}
	if p.Road.SavesAtWaves && !game.Over() && game.Result().Ticks != auto.reachedAt {
		return // nobody wants to come back to the middle of a crowd
	}
	place := store.Place{
		World: p.Level().World, Name: p.Level().Name, Ticks: game.Result().Ticks,
		Over: game.Over() && !game.World.Resumable(), Checkpoint: game.Checkpoint(),
	}
	auto.last = p.host.Store.Autosave(auto.last, auto.slot, place, p.Run.Recorder.Replay())
	p.keepProgress()
}

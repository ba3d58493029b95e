package scenes

import (
	"net/url"
	"path"
	"slices"

	"threeroads/internal/command"
	"threeroads/internal/daily"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/store"
)

// autosave keeps a level's run for Continue: at each checkpoint and floor, at the results, and on leaving.
type autosave struct {
	slot      string
	last      store.Save // what the next one replaces
	reached   sim.Checkpoint
	reachedAt int  // the run's tick then
	played    bool // a run that nobody has touched is not worth a save, nor may it replace one
}

// slotOf gives each level a save of its own, so that playing one never loses the place in another.
func (a *App) slotOf(lvl *level.Level, day daily.Day) string {
	slot := path.Join(string(lvl.World), url.PathEscape(lvl.ID))
	if day.Date != "" {
		slot += "/daily"
	}
	if a.roadOf(lvl.World).indexOf(lvl) < 0 {
		slot += "/own"
	}
	return slot
}

// savesIn lists a slot's, newest first. There are several only if they were played apart.
func (a *App) savesIn(slot string) []store.Save {
	return slices.DeleteFunc(a.config.Store.Saves(), func(s store.Save) bool { return s.Slot != slot })
}

func (p *play) startAutosave() {
	p.autosave = autosave{slot: p.app.slotOf(p.level(), p.day), reached: p.run.game.Checkpoint()}
	if p.story != nil {
		p.autosave.slot = string(p.level().World) + storySlot
	}
	if saves := p.app.savesIn(p.autosave.slot); len(saves) > 0 {
		p.autosave.last = saves[0]
	}
}

// watchCheckpoints follows each tick of play.
func (p *play) watchCheckpoints(commands command.Set) {
	auto, now := &p.autosave, p.run.game.Checkpoint()
	auto.played = auto.played || commands != command.Set{} || p.run.game.Over()
	if !now.SamePlace(auto.reached) {
		auto.reached, auto.reachedAt = now, p.run.game.Result().Ticks
		p.save()
	}
}

func (p *play) save() {
	auto, game := &p.autosave, p.run.game
	if !auto.played {
		return
	}
	if p.road.SavesAtWaves && !game.Over() && game.Result().Ticks != auto.reachedAt {
		return // nobody wants to come back to the middle of a crowd
	}
	place := store.Place{
		World: p.level().World, Name: p.level().Name, Ticks: game.Result().Ticks,
		Over: game.Over() && !game.World.Resumable(), Checkpoint: game.Checkpoint(),
	}
	auto.last = p.app.config.Store.Autosave(auto.last, auto.slot, place, p.run.recorder.Replay())
	p.keepProgress()
}

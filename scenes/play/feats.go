package play

import (
	"threeroads/internal/board"
	"threeroads/scenes/run"
)

// FollowFeats starts counting a run. One on a player's own map or stats earns no achievements, since anything could be arranged.
func (h *Host) FollowFeats(r *run.Run) {
	fair := h.Roads.Ships(r.Game.Setup.Level) && board.For(r.Game.Setup).Marks&board.ChangedStats == 0
	r.Feats = h.Feats.Follow(r.Game.World, h.Store, fair)
	if h.Roads.Of(r.Game.Setup.Level.World).IsTown() {
		r.Feats.KeepOnlyTime() // its coins are the purse, counted already, and its win is a ride on the bus
	}
}

// countFeats comes after each step.
func (p *Play) countFeats() {
	for _, earned := range p.Run.Feats.Tick(p.Run.Game.World) {
		p.host.Check(p.host.Toasts.Add(p.host.Kit, earned))
	}
}

package horde

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// PackAge is the ticks since this wave's pack came. It is negative until then, and in a wave that has none.
func PackAge(w *systems.World) int {
	if len(Wave(w).Pack) == 0 {
		return -1
	}
	return siege(w).Clock - Tuning(w).WaveLasts.Ticks()/2
}

// loosePack brings a wave's pack on in one cell, from which its own press spreads it.
func (s *streets) loosePack(w *systems.World, wave stats.Wave) {
	cell := systems.CellAt(s.entrance(w))
	corner := fixed.Vec{X: fixed.Num(cell.X) * systems.Tile, Y: fixed.Num(cell.Y) * systems.Tile}
	within := func() fixed.Num { return fixed.Num(w.Random().Below(int(systems.Tile))) }
	for _, troop := range wave.Pack {
		for range min(maxArrivals, int(troop.Count)) {
			one := w.Spawn(troop.Kind.ID, corner.Add(fixed.Vec{X: within(), Y: within()}))
			if components.Crowd.Has(w.ECS, one.Entity) {
				setPace(toughen(one, wave.Toughness))
			} else {
				toughen(one, wave.Vigour)
			}
		}
	}
	announce(w, components.PackCame)
}

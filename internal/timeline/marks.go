package timeline

import (
	"cmp"
	"slices"

	"threeroads/internal/sim"
)

const (
	markEvery = 2 * sim.TicksPerSecond
	maxMarks  = 64
)

// mark is the game at one tick.
type mark struct {
	tick  int
	state sim.Snapshot
}

// marks are in order of tick.
type marks []*mark

func (m marks) search(tick int) (index int, found bool) {
	return slices.BinarySearchFunc(m, tick, func(each *mark, tick int) int { return cmp.Compare(each.tick, tick) })
}

// before returns the latest mark that is not after a tick, or nil.
func (m marks) before(tick int) *mark {
	next, _ := m.search(tick + 1)
	if next == 0 {
		return nil
	}
	return m[next-1]
}

// keep saves the game, which is at that tick.
func (m *marks) keep(game *sim.Game, tick int) {
	if _, found := m.search(tick); found {
		return
	}
	fresh := m.spare(tick)
	fresh.tick = tick
	game.Save(&fresh.state)
	index, _ := m.search(tick)
	*m = slices.Insert(*m, index, fresh)
}

// spare returns a mark to save into. Once there are enough it gives up the one that leaves the
// smallest gap for its distance from now, so they stay close together nearby and thin out far away.
func (m *marks) spare(now int) *mark {
	all := *m
	if len(all) < maxMarks {
		return &mark{}
	}
	gap := func(i int) int { return all[i+1].tick - all[i-1].tick }
	distance := func(i int) int { return max(all[i].tick-now, now-all[i].tick) }
	least := 1
	for i := 2; i < len(all)-1; i++ {
		if gap(i)*distance(least) < gap(least)*distance(i) {
			least = i
		}
	}
	spare := all[least]
	*m = slices.Delete(all, least, least+1)
	return spare
}

package solve

import "threeroads/internal/sim"

// keptSnapshots bounds the search's memory: about 40 MiB in a shipped level.
const keptSnapshots = 1024

// snapshots keeps the start, and the positions of the nodes expanded lately.
type snapshots struct {
	slots  [keptSnapshots]sim.Snapshot
	owners [keptSnapshots]int
	slotOf map[int]int // by node
	last   int
}

func (s *snapshots) find(node int) *sim.Snapshot {
	if slot, ok := s.slotOf[node]; ok {
		return &s.slots[slot]
	}
	return nil
}

// save overwrites the oldest. The first one saved is kept for good.
func (s *snapshots) save(game *sim.Game, node int) *sim.Snapshot {
	if kept := s.find(node); kept != nil {
		return kept
	}
	if s.slotOf == nil {
		s.slotOf = map[int]int{}
	} else {
		s.last = s.last%(keptSnapshots-1) + 1
		if owner := s.owners[s.last]; owner != 0 {
			delete(s.slotOf, owner)
		}
	}
	s.slotOf[node], s.owners[s.last] = s.last, node
	game.Save(&s.slots[s.last])
	return &s.slots[s.last]
}

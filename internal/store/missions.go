package store

import (
	"fmt"
	"slices"
)

// Missions is how far a player has got through a world's list of missions.
type Missions struct {
	Dealt int    `json:"dealt"` // places of the list gone by, counting each time round
	Done  int    `json:"done"`
	Tasks []Task `json:"tasks"` // those in hand
}

// Task is a mission in hand.
type Task struct {
	Name     string `json:"name"`
	Progress int    `json:"progress"`
	Goal     int    `json:"goal"`
}

// maxCount keeps the arithmetic on a saved count from overflowing.
const maxCount = 1 << 40

// missions is by world.
type missions map[string]Missions

func (m missions) check() error {
	for world, log := range m {
		absurd := func(t Task) bool { return t.Progress < 0 || t.Goal <= t.Progress || t.Goal > maxCount }
		if min(log.Dealt, log.Done) < 0 || log.Dealt > maxCount || slices.ContainsFunc(log.Tasks, absurd) {
			return fmt.Errorf("a count in the missions of the %s is out of range", world)
		}
	}
	return nil
}

// Missions returns a copy of a world's missions.
func (s *Store) Missions(world string) Missions {
	log := s.missions.data[world]
	log.Tasks = slices.Clone(log.Tasks)
	return log
}

// SetMissions saves a world's missions.
func (s *Store) SetMissions(world string, log Missions) {
	if old := s.missions.data[world]; old.Dealt == log.Dealt && slices.Equal(old.Tasks, log.Tasks) {
		return
	}
	if s.missions.data == nil {
		s.missions.data = missions{}
	}
	log.Tasks = slices.Clone(log.Tasks)
	s.missions.data[world] = log
	s.report(s.missions.save())
}

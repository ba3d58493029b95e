package store

import (
	"encoding/json"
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

func (m Missions) sound() bool {
	absurd := func(t Task) bool { return t.Progress < 0 || t.Goal <= t.Progress || t.Goal > maxCount }
	return min(m.Dealt, m.Done) >= 0 && m.Dealt <= maxCount && !slices.ContainsFunc(m.Tasks, absurd)
}

// Missions returns a world's missions. If what is stored makes no sense, they begin again.
func (s *Store) Missions(world string) (log Missions) {
	if json.Unmarshal([]byte(s.Note("missions/"+world)), &log) != nil || !log.sound() {
		return Missions{}
	}
	return log
}

// SetMissions saves a world's missions. Of two machines' logs, the one that has got further stands.
func (s *Store) SetMissions(world string, log Missions) {
	text, _ := json.Marshal(log) // it has only numbers and strings
	s.SetNote("missions/"+world, string(text), log.Dealt)
}

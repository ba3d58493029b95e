// Package mission keeps three tasks in hand, and deals another as each is done.
// It only listens to a game's moments, so it never changes how a run plays.
package mission

import (
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
	"threeroads/internal/store"
)

// InHand is how many missions there are at once.
const InHand = 3

// Tracker follows a player's missions.
type Tracker struct {
	Log store.Missions

	list    []stats.Mission
	moments map[string]ecs.Event[components.Moment]
}

// New takes up a saved log. A task that is no longer on the list is replaced.
func New(list []stats.Mission, log store.Missions) (*Tracker, error) {
	t := &Tracker{Log: log, list: list, moments: components.Moments()}
	for i, m := range list {
		if _, known := t.moments[m.On]; !known || m.Goal == 0 || t.find(m.Name) != &list[i] {
			return nil, fmt.Errorf("mission %d (%q) needs a name of its own, a goal, and a moment to count in place of %q", i+1, m.Name, m.On)
		}
	}
	t.Log.Tasks = nil
	for _, task := range log.Tasks {
		if t.find(task.Name) != nil && !t.holds(task.Name) && len(t.Log.Tasks) < InHand {
			t.Log.Tasks = append(t.Log.Tasks, task)
		}
	}
	for len(t.Log.Tasks) < min(InHand, len(list)) {
		t.Log.Tasks = append(t.Log.Tasks, t.deal())
	}
	t.NewRun()
	return t, nil
}

// NewRun clears the progress of tasks that must be done in one run.
func (t *Tracker) NewRun() {
	for i, task := range t.Log.Tasks {
		if t.find(task.Name).OneRun {
			t.Log.Tasks[i].Progress = 0
		}
	}
}

// Tick counts the moments of a game's latest step. It reports which tasks were
// done, and have been replaced.
func (t *Tracker) Tick(w *ecs.World) (done [InHand]bool) {
	for i := range t.Log.Tasks {
		task := &t.Log.Tasks[i]
		m := t.find(task.Name)
		for _, moment := range t.moments[m.On].Read(w) {
			if len(m.Kinds) == 0 || slices.ContainsFunc(m.Kinds, func(kind stats.Ref) bool { return kind.ID == moment.Kind }) {
				task.Progress += max(1, int(m.Each))
			}
		}
		if done[i] = task.Progress >= task.Goal; done[i] {
			t.Log.Done++
			task.Name = "" // so that a short list can deal it again
			*task = t.deal()
		}
	}
	return done
}

// deal returns the next on the list that is not in hand. It is harder each time that the list comes round.
func (t *Tracker) deal() store.Task {
	for {
		m, round := &t.list[t.Log.Dealt%len(t.list)], t.Log.Dealt/len(t.list)
		if t.Log.Dealt++; !t.holds(m.Name) {
			return store.Task{Name: m.Name, Goal: int(m.Goal) + round*int(m.Growth)}
		}
	}
}

func (t *Tracker) holds(name string) bool {
	return slices.ContainsFunc(t.Log.Tasks, func(task store.Task) bool { return task.Name == name })
}

func (t *Tracker) find(name string) *stats.Mission {
	for i := range t.list {
		if name != "" && t.list[i].Name == name {
			return &t.list[i]
		}
	}
	return nil
}

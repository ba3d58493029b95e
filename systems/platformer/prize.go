package platformer

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	guarded fsm.Name = "guarded"
	ringing fsm.Name = "ringing"
)

// bell is a goal that shows when it is free to be rung, and rings once the level is won.
var bell = systems.Behaviour{
	Components: ecs.NewArchetype(components.Goal),
	Machine: fsm.New([]systems.State{{Name: guarded}, {Name: idle}, {Name: ringing, Final: true}}, []systems.Transition{
		{To: ringing, When: func(a systems.Actor) bool { return a.World.Run().Outcome == components.Won }},
		{To: guarded, When: systems.Actor.Contested},
		{To: idle, When: systems.Not(systems.Actor.Contested)},
	}),
}

// keepRelics notes each relic picked up. Like the score, they stop with the run.
func keepRelics(w *systems.World) {
	for _, found := range components.PickedUp.Read(w.ECS) {
		if number := w.Stats.Row(found.Kind).Relic; number > 0 && w.Run().Outcome == components.Unfinished {
			*components.Relics.Get(w.ECS) |= 1 << (number - 1)
		}
	}
}

// Medal is a prize for a quick win.
type Medal struct {
	Name string // gold, silver or bronze, which is also the map property that sets it
	Time stats.Duration
}

// Medals lists those that a level offers, the best first.
func Medals(lvl *level.Level) ([]Medal, error) {
	var medals []Medal
	for _, name := range [...]string{"gold", "silver", "bronze"} {
		medal := Medal{Name: name}
		if err := lvl.Properties.Read(name, &medal.Time); err != nil {
			return nil, err
		}
		if medal.Time == 0 {
			continue
		}
		if len(medals) > 0 && medal.Time <= medals[len(medals)-1].Time {
			return nil, fault.MedalsUnordered.Mark(fmt.Errorf("the time for %s must be longer than that for %s", name, medals[len(medals)-1].Name))
		}
		medals = append(medals, medal)
	}
	return medals, nil
}

// Earned returns the best of some medals that a win in a number of ticks takes.
// Zero ticks is no win.
func Earned(medals []Medal, ticks int) (Medal, bool) {
	for _, medal := range medals {
		if ticks > 0 && ticks <= medal.Time.Ticks() {
			return medal, true
		}
	}
	return Medal{}, false
}

func checkMedals(w *systems.World) error {
	_, err := Medals(w.Level)
	return err
}

package look

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"threeroads/components"
	"threeroads/internal/datafile"
)

// Effect is what is seen, heard and felt when something happens.
type Effect struct {
	On          string
	State       string
	Every       int
	Kinds       []string
	Particles   []string
	Offset      [2]int
	Sound       string
	Caption     string // names the message caption.NAME, for a sound that matters
	Cue         bool   // only for a player who has asked for sound cues
	Shake       float64
	Rumble      float32
	RumbleTicks int `toml:"rumble_ticks"`
}

// Trigger is an event, or being in a state, for one kind of entity or, with no kind, for any.
type Trigger struct {
	On, State, Kind string
}

// Effects are a world's effects.
type Effects map[Trigger][]Effect

// For returns the effects of a trigger. Those that name its kind replace those that name none.
func (e Effects) For(trigger Trigger) []Effect {
	if own, ok := e[trigger]; ok {
		return own
	}
	trigger.Kind = ""
	return e[trigger]
}

// Effects returns a world's effects.
func (l Library) Effects(world string) (Effects, error) {
	names, err := l.layers("effects", world)
	if err != nil {
		return nil, err
	}
	all := Effects{}
	for _, name := range names {
		var list struct{ Effect []Effect }
		file := pathOf("effects", name)
		if err := datafile.Read(l.Files, file, &list); err != nil {
			return nil, err
		}
		own := Effects{}
		for i, effect := range list.Effect {
			if err := effect.check(); err != nil {
				return nil, fmt.Errorf("%s: effect %d: %w", file, i+1, err)
			}
			own.add(effect)
		}
		maps.Copy(all, own)
	}
	return all, nil
}

func (e Effects) add(effect Effect) {
	kinds := effect.Kinds
	if len(kinds) == 0 {
		kinds = []string{""}
	}
	for _, kind := range kinds {
		trigger := Trigger{effect.On, effect.State, kind}
		e[trigger] = append(e[trigger], effect)
	}
}

func (e Effect) check() error {
	switch {
	case (e.On == "") == (e.State == ""):
		return errors.New("it needs either on or state")
	case e.Every < 0 || e.Every > 0 && e.State == "":
		return errors.New("every must be above 0, and goes with state")
	case e.Rumble < 0 || e.Rumble > 1:
		return errors.New("rumble must be from 0 to 1")
	case e.On != "":
		return oneOf("event", e.On, slices.Sorted(maps.Keys(components.Moments()))...)
	}
	return nil
}

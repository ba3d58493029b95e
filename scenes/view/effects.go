package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/look"
)

const defaultRumbleTicks = 8

// effect is a look.Effect with its particles looked up.
type effect struct {
	look.Effect
	particles []*particle.Kind
	caption   string // a message ID
}

// event is one type of the game's events, and what follows it.
type event struct {
	source  ecs.Event[components.Moment]
	effects [][]effect // by stats.ID
}

// loadEffects files the world's effects by kind, so that a tick looks nothing up by name.
func (v *View) loadEffects() error {
	all, err := v.Looks.Effects(string(v.Game.World.Level.World))
	if err != nil {
		return err
	}
	moments := components.Moments()
	for _, name := range slices.Sorted(maps.Keys(moments)) {
		on := event{moments[name], make([][]effect, len(v.kinds))}
		for id, k := range v.kinds {
			if on.effects[id], err = v.prepare(all.For(look.Trigger{On: name, Kind: k.name})); err != nil {
				return fmt.Errorf("effect on %s: %w", name, err)
			}
		}
		v.events = append(v.events, on)
	}
	for id := range v.kinds {
		k := &v.kinds[id]
		k.effects = make([][]effect, len(k.states))
		for i, state := range k.states {
			if k.effects[i], err = v.prepare(all.For(look.Trigger{State: state, Kind: k.name})); err != nil {
				return fmt.Errorf("effect of state %s: %w", state, err)
			}
		}
	}
	return nil
}

func (v *View) prepare(specs []look.Effect) ([]effect, error) {
	effects := make([]effect, len(specs))
	for i, spec := range specs {
		spec.RumbleTicks = cmp.Or(spec.RumbleTicks, defaultRumbleTicks)
		effects[i].Effect = spec
		if spec.Caption != "" {
			effects[i].caption = "caption." + spec.Caption
		}
		for _, name := range spec.Particles {
			kind, err := v.particles.Find(name)
			if err != nil {
				return nil, err
			}
			effects[i].particles = append(effects[i].particles, kind)
		}
	}
	return effects, nil
}

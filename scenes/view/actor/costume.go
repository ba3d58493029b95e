// Package actor draws entities: body, overlays, shadow, light and halo.
package actor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/look"
)

// Defaults for what data leaves unsaid.
const (
	defaultTicks = 8
	defaultFloor = 165
)

// Costume is how one kind of entity is drawn, with its names looked up.
type Costume struct {
	look.Actor
	poses map[poseKey]*pose
}

type poseKey struct {
	state  string
	facing look.Facing
}

// pose is a costume in one state and facing.
type pose struct {
	look.State
	frames   gfx.Animation
	overlays []overlay
	sideways bool // it is the side view, so it is mirrored to face left
}

type overlay struct {
	look.Overlay
	frames gfx.Animation
}

// NewCostume finds the sprites for every state of a kind. Where there is an
// animation OUTFIT_NAME for one of the outfits, it takes the place of NAME.
func NewCostume(kind string, states []string, spec look.Actor, sprites *gfx.Sprites, outfits ...string) (*Costume, error) {
	c := &Costume{Actor: spec, poses: map[poseKey]*pose{}}
	c.Ticks, c.Floor = cmp.Or(c.Ticks, defaultTicks), cmp.Or(c.Floor, defaultFloor)
	for _, state := range slices.Sorted(maps.Keys(spec.States)) {
		if !slices.Contains(states, state) {
			return nil, fmt.Errorf("%s has no state %q, only %q", kind, state, states)
		}
	}
	for _, state := range states {
		if c.Hidden || c.States[state].Hidden {
			continue
		}
		for _, facing := range []look.Facing{look.Side, look.Down, look.Up} {
			key := poseKey{state, facing}
			p, err := c.newPose(kind, key, sprites, outfits)
			if err != nil {
				return nil, fmt.Errorf("%s in state %q: %w", kind, state, err)
			}
			c.poses[key] = p
		}
	}
	return c, nil
}

func (c *Costume) newPose(kind string, key poseKey, sprites *gfx.Sprites, outfits []string) (*pose, error) {
	p := &pose{State: c.States[key.state]}
	p.Ticks = cmp.Or(p.Ticks, c.Ticks)
	name := c.AnimationFor(kind, key.state, key.facing, sprites.Has)
	p.sideways = name == c.AnimationFor(kind, key.state, look.Side, sprites.Has)
	if worn := slices.IndexFunc(outfits, func(outfit string) bool { return sprites.Has(outfit + "_" + name) }); worn >= 0 {
		name = outfits[worn] + "_" + name
	}
	frames, err := sprites.Animation(name)
	if err != nil {
		return nil, err
	}
	for _, index := range p.Frames {
		if index < 0 || index >= len(frames) {
			return nil, fmt.Errorf("%s has %d frames, so there is no frame %d", name, len(frames), index)
		}
		p.frames = append(p.frames, frames[index])
	}
	if p.frames == nil {
		p.frames = frames
	}
	for _, spec := range p.Overlays {
		if spec.Facing != "" && spec.Facing != key.facing {
			continue
		}
		if frames, err = sprites.Animation(spec.Animation); err != nil {
			return nil, err
		}
		spec.Ticks = cmp.Or(spec.Ticks, p.Ticks)
		p.overlays = append(p.overlays, overlay{spec, frames})
	}
	return p, nil
}

// frameAt returns the frame of an animation at an age.
func frameAt(frames gfx.Animation, age, ticks int, once bool) *gfx.Sprite {
	if once {
		return frames.Once(age, ticks)
	}
	return frames.Loop(age, ticks)
}

package view

import (
	"math"

	"threeroads/components"
	"threeroads/internal/gfx/camera"
	"threeroads/systems"
)

const (
	leanTicks            = 40      // to lean all the way, and to come back
	leanAcross, leanDown = 160, 80 // the most pixels from the players, who therefore stay in sight
)

// lean is how far the camera has been drawn to the middle of an arena.
type lean struct {
	middle camera.Vec
	ticks  int
}

// leanToArena returns what the camera is to follow for a tick: the players, or the room that they are shut in.
func (v *View) leanToArena() camera.Subject {
	step := -1
	for fight := range v.Game.World.Actors(systems.Arenas) {
		if v.style.Arenas && components.Arena.Get(v.ECS(), fight.Entity).Locked {
			v.lean.middle, step = pixels(fight.Centre()), 1
		}
	}
	v.lean.ticks = max(0, min(leanTicks, v.lean.ticks+step))
	s, share := v.subject, float64(v.lean.ticks)/leanTicks
	shift := func(at, span *float64, middle, most float64) {
		by := share * max(-most, min(most, middle-*at))
		if *at += by; *span > 0 {
			*span += math.Abs(by)
		}
	}
	shift(&s.At.X, &s.Span.X, v.lean.middle.X, leanAcross)
	shift(&s.At.Y, &s.Span.Y, v.lean.middle.Y, leanDown)
	return s
}

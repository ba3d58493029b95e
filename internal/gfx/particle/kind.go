// Package particle draws sparks, dust and weather. A particle's place is a
// function of its seed and age, so there is nothing to step or to rewind.
package particle

import (
	"cmp"
	"errors"
	"fmt"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
)

// The most that data may ask for, so that a slip of the finger cannot stall a frame.
const (
	maxCount = 2000
	maxLife  = 3600 // ticks
)

// defaultEvery is the ticks between a stream's particles where data does not say.
const defaultEvery = 10

// Spec is a kind of particle as data describes it. docs/looks.md explains each field.
type Spec struct {
	Sprite   string
	Ticks    int
	Variants bool
	Size     [2]int
	Streak   int
	Colors   []gfx.Color
	Add      bool
	Halo     light.Lamp

	Count int
	Every int
	Life  [2]float64 // ticks
	Fade  [2]float64 // shares of its life

	Area    [2]float64 // pixels
	Angle   [2]float64 // degrees
	Speed   [2]float64 // pixels a second
	Gravity float64    // pixels a second, each second
	Drag    float64    // a second
	Sway    float64    // pixels
}

// Check reports what is wrong with a spec.
func (s *Spec) Check() error {
	switch {
	case s.Life[0] < 1 || s.Life[1] < s.Life[0] || s.Life[1] > maxLife:
		return fmt.Errorf("life must be [least, most], from 1 to %d ticks", maxLife)
	case s.Count > maxCount:
		return fmt.Errorf("count must be at most %d", maxCount)
	case min(s.Ticks, s.Count, s.Every, s.Streak) < 0 || s.Drag < 0:
		return errors.New("ticks, count, every, streak and drag cannot be negative")
	}
	return nil
}

// Kind is a spec that is ready to draw.
type Kind struct {
	Spec
	frames gfx.Animation
	glows  light.Glows
}

func withDefaults(s Spec) Spec {
	s.Count, s.Every = max(1, s.Count), cmp.Or(s.Every, defaultEvery)
	s.Size = [2]int{max(1, s.Size[0]), max(1, s.Size[1])}
	s.Angle = cmp.Or(s.Angle, [2]float64{0, 360})
	if len(s.Colors) == 0 {
		s.Colors = []gfx.Color{gfx.White()}
	}
	return s
}

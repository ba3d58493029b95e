package look

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/camera"
)

// weatherThinning is the distance, in pixels, over which weather gathers and clears at the ends of its span.
const weatherThinning = 1000

// Setting is the sky, light, weather and music of a place, or a cycle of other settings.
type Setting struct {
	Sky, Ambient, Shadow gfx.Color
	Camera               camera.Style
	Lap                  int    // what the scenery was laid out to come round in: see Fit
	Music, Ambience      string // from resources/music
	Include              []string
	Strips               []Strip `toml:"strip"`
	Weather              []Weather
	Stages               Cycle `toml:"stage"`
}

// Depth says when a strip is drawn.
type Depth string

// The depths, far to near.
const (
	Sky    Depth = "sky"
	Land   Depth = "land"
	Ground Depth = "ground"
	Glow   Depth = "glow"
	Front  Depth = "front"
)

// Strip is a parallax layer.
type Strip struct {
	Sprite       string
	Depth        Depth `toml:"layer"`
	At           [2]int
	Rate         [2]float64
	Drift        float64
	Period       int
	Copies, Step int
	Ticks        int
	Color, Below gfx.Color
	Add, Lit     bool
	Flash        bool // it fades with the player's setting for flashes
}

// Weather is particles all over the screen.
type Weather struct {
	Particles string
	Count     int
	Band      [2]float64
	Rate      float64
	Behind    bool
	Span      [2]int
	Period    int
}

// CountAt returns how many particles there are when the camera is that far right.
func (w *Weather) CountAt(x int) int {
	if w.Period > 0 {
		x = gfx.Wrap(x, w.Period)
	}
	if w.Span == [2]int{} {
		return w.Count
	}
	return w.Count * max(0, min(x-w.Span[0], w.Span[1]-x, weatherThinning)) / weatherThinning
}

// Setting returns a setting, with what it includes. The empty name is a plain one, for a map that names none.
func (l Library) Setting(name string) (Setting, error) { return l.setting(name, nil) }

func (l Library) setting(name string, within []string) (Setting, error) {
	if name == "" {
		return Setting{}, nil
	}
	var s Setting
	file := pathOf("settings", name)
	if err := datafile.Read(l.Files, file, &s); err != nil {
		return s, err
	}
	if slices.Contains(within, name) {
		return s, fmt.Errorf("%s includes itself", file)
	}
	if err := s.check(); err != nil {
		return s, fmt.Errorf("%s: %w", file, err)
	}
	for _, other := range s.Include {
		included, err := l.setting(other, append(within, name))
		if err != nil {
			return s, err
		}
		s.Strips, s.Weather = append(s.Strips, included.Strips...), append(s.Weather, included.Weather...)
		s.Music, s.Ambience = cmp.Or(s.Music, included.Music), cmp.Or(s.Ambience, included.Ambience)
	}
	return s, nil
}

func (s *Setting) check() error {
	for i := range s.Strips {
		strip := &s.Strips[i]
		strip.Depth = cmp.Or(strip.Depth, Sky)
		err := oneOf("layer", strip.Depth, Sky, Land, Ground, Glow, Front)
		if min(strip.Period, strip.Copies, strip.Step, strip.Ticks) < 0 {
			err = errors.New("period, copies, step and ticks cannot be negative")
		}
		if err != nil {
			return fmt.Errorf("strip %d: %w", i+1, err)
		}
	}
	for i, stage := range s.Stages {
		if stage.Length <= 0 || stage.Fade < 0 || stage.Fade > stage.Length {
			return fmt.Errorf("stage %d: length must be above 0, and fade from 0 to length", i+1)
		}
	}
	return nil
}

// Stage is one setting's stretch of a cycle, in pixels.
type Stage struct {
	Setting      string
	Length, Fade int
}

// Cycle is stages that follow each other as the camera travels right, and start again.
type Cycle []Stage

func (c Cycle) length() (total int) {
	for _, s := range c {
		total += s.Length
	}
	return total
}

// At returns the stage in force at x, how far the next has faded in, and the share of the whole cycle gone by.
func (c Cycle) At(x int) (stage int, fade, progress float64) {
	total := c.length()
	if total == 0 {
		return 0, 0, 0
	}
	x = max(0, x) % total
	progress = float64(x) / float64(total)
	for ; x >= c[stage].Length; stage++ {
		x -= c[stage].Length
	}
	if left := c[stage].Length - x; left < c[stage].Fade {
		fade = 1 - float64(left)/float64(c[stage].Fade)
	}
	return stage, fade, progress
}

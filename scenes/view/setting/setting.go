// Package setting draws what surrounds a level: its sky, parallax strips and weather.
package setting

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/light"
	"threeroads/internal/gfx/particle"
	"threeroads/internal/look"
)

const (
	defaultTicks   = 8
	ticksPerSecond = 60
)

// Setting is a look.Setting with its names looked up.
type Setting struct {
	Sky, Ambient, Shadow gfx.Color

	strips  map[look.Depth][]strip
	weather []weather
}

// Moment is when and from where a setting is seen.
type Moment struct {
	Time   float64     // ticks
	Travel image.Point // how far the camera is from the map's bottom left
	Calm   float64     // how far strips that flash are faded, from 0 to 1
}

type strip struct {
	look.Strip
	frames gfx.Animation
}

type weather struct {
	look.Weather
	kind *particle.Kind
}

// New prepares a setting.
func New(spec look.Setting, sprites *gfx.Sprites, particles *particle.Kinds) (*Setting, error) {
	s := &Setting{
		Sky:     spec.Sky.Or(gfx.RGB(0x0d0b1a)),
		Ambient: spec.Ambient.Or(light.Neutral()),
		Shadow:  spec.Shadow.Or(gfx.RGB(0x1b1a33).Alpha(0.45)),
		strips:  map[look.Depth][]strip{},
	}
	for i, from := range spec.Strips {
		frames, err := sprites.Animation(from.Sprite)
		if err != nil {
			return nil, fmt.Errorf("strip %d: %w", i+1, err)
		}
		from.Ticks, from.Copies = cmp.Or(from.Ticks, defaultTicks), cmp.Or(from.Copies, 1)
		from.Step = cmp.Or(from.Step, frames[0].Size.X)
		from.Period = cmp.Or(from.Period, from.Step*from.Copies)
		s.strips[from.Depth] = append(s.strips[from.Depth], strip{from, frames})
	}
	for i, from := range spec.Weather {
		kind, err := particles.Find(from.Particles)
		if err != nil {
			return nil, fmt.Errorf("weather %d: %w", i+1, err)
		}
		s.weather = append(s.weather, weather{from, kind})
	}
	return s, nil
}

// DrawStrips draws the strips of one depth. Those that ask to be lit take the ambient tint.
func (s *Setting) DrawStrips(c *gfx.Canvas, depth look.Depth, now Moment, ambientTint gfx.Color) {
	strips := s.strips[depth]
	for i := range strips {
		strips[i].draw(c, now, ambientTint)
	}
}

func (s *strip) draw(c *gfx.Canvas, now Moment, ambientTint gfx.Color) {
	style := gfx.Style{Tint: s.Color}
	if s.Lit {
		style.Tint = s.Color.Or(gfx.White()).Times(ambientTint)
	}
	if s.Flash {
		style.Fade = float32(now.Calm)
	}
	if s.Add {
		style.Blend = gfx.Add
	}
	// Drift and scroll are rounded as one, or their steps would sometimes fight and make the strip shiver.
	x := float64(now.Travel.X)*s.Rate[0] - s.Drift*now.Time/ticksPerSecond
	scroll := image.Pt(int(math.Floor(x)), int(math.Floor(float64(now.Travel.Y)*s.Rate[1])))
	at, frame := image.Pt(s.At[0], s.At[1]).Sub(scroll).Add(c.Corner), s.frames.Loop(int(now.Time), s.Ticks)
	for i := range s.Copies {
		c.Repeat(frame, at.Add(image.Pt(i*s.Step, 0)), s.Period, style)
	}
	if s.Below.A > 0 {
		below := c.Visible()
		below.Min.Y = at.Y + frame.Size.Y
		c.Fill(below.Intersect(c.Visible()), s.Below)
	}
}

// DrawWeather draws the weather that is behind the land, or else that in front of everything.
func (s *Setting) DrawWeather(c *gfx.Canvas, behind bool, now Moment) {
	for i := range s.weather {
		if w := &s.weather[i]; w.Behind == behind {
			scroll := image.Pt(int(float64(now.Travel.X)*w.Rate), int(float64(now.Travel.Y)*w.Rate))
			w.kind.DrawField(c, particle.Field{Seed: gfx.Noise(0).Fork(i), Count: w.CountAt(now.Travel.X), Band: w.Band, Scroll: scroll}, now.Time)
		}
	}
}

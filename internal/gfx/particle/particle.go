package particle

import (
	"image"
	"math"

	"threeroads/internal/gfx"
)

const ticksPerSecond = 60

// particle is one particle at one moment.
type particle struct {
	x, y    float64 // from where it was given off
	vx, vy  float64
	age     float64 // ticks
	spent   float64 // share of its life
	variant float64 // from 0 up to 1
}

// at works out a particle from its seed. It reports false once its life is over.
func (k *Kind) at(seed gfx.Noise, age float64) (particle, bool) {
	life := seed.Between(k.Life[0], k.Life[1])
	if age < 0 || age >= life {
		return particle{}, false
	}
	p := particle{age: age, spent: age / life, variant: seed.Share()}
	sin, cos := math.Sincos(seed.Between(k.Angle[0], k.Angle[1]) * math.Pi / 180)
	speed, seconds := seed.Between(k.Speed[0], k.Speed[1]), age/ticksPerSecond

	// Under drag, speed decays exponentially and a fall tends to a steady pace.
	kept, flown, fallen := 1.0, seconds, seconds*seconds/2
	if k.Drag > 0 {
		kept = math.Exp(-k.Drag * seconds)
		flown = (1 - kept) / k.Drag
		fallen = (seconds - flown) / k.Drag
	}
	p.x = seed.Between(-k.Area[0], k.Area[0]) + cos*speed*flown
	p.y = seed.Between(-k.Area[1], k.Area[1]) + sin*speed*flown + k.Gravity*fallen
	p.vx, p.vy = cos*speed*kept, sin*speed*kept+k.Gravity*flown
	if k.Sway > 0 {
		phase := seed.Between(0, 2*math.Pi)
		p.x += k.Sway * (math.Sin(phase+seconds*seed.Between(2, 4)) - math.Sin(phase))
	}
	return p, true
}

// offset returns the particle's whole-pixel distance from where it was given off.
func (p *particle) offset(mirrored bool) image.Point {
	offset := image.Pt(int(math.Round(p.x)), int(math.Round(p.y)))
	if mirrored {
		offset.X = -offset.X
	}
	return offset
}

func (k *Kind) opacity(spent float64) float64 {
	opacity := 1.0
	if spent < k.Fade[0] {
		opacity = spent / k.Fade[0]
	}
	if left := 1 - spent; left < k.Fade[1] {
		opacity *= left / k.Fade[1]
	}
	return opacity
}

func (k *Kind) color(spent float64) gfx.Color {
	index, share := math.Modf(spent * float64(len(k.Colors)-1))
	return k.Colors[int(index)].Mix(k.Colors[min(int(index)+1, len(k.Colors)-1)], share)
}

func (k *Kind) frame(p *particle) *gfx.Sprite {
	switch {
	case k.Variants:
		return k.frames[int(p.variant*float64(len(k.frames)))]
	case k.Ticks > 0:
		return k.frames.Loop(int(p.age), k.Ticks)
	default:
		return k.frames[int(p.spent*float64(len(k.frames)))]
	}
}

// draw draws a particle centred on a pixel.
func (k *Kind) draw(c *gfx.Canvas, p *particle, at image.Point, mirrored bool) {
	opacity := k.opacity(p.spent)
	color, blend := k.color(p.spent).Alpha(opacity), gfx.Over
	if color.A == 0 {
		return
	}
	if k.Add {
		blend = gfx.Add
	}
	if k.Halo.Radius > 0 {
		halo := k.Halo.Shine(at, p.age, int(p.variant*100))
		halo.Color = halo.Color.Alpha(opacity)
		k.glows.Draw(c, halo)
	}
	switch speed := math.Hypot(p.vx, p.vy); {
	case k.frames != nil:
		sprite := k.frame(p)
		c.Draw(sprite, at.Sub(sprite.Size.Div(2)), gfx.Style{Tint: color, Blend: blend, Flip: mirrored})
	case k.Streak > 0 && speed > 0:
		length := float64(k.Streak-1) / speed
		tail := particle{x: p.vx * length, y: p.vy * length}
		c.Line(at.Sub(tail.offset(mirrored)), at, color, blend)
	default:
		c.Gradient(gfx.Box(at.X-k.Size[0]/2, at.Y-k.Size[1]/2, k.Size[0], k.Size[1]), color, color, blend)
	}
}

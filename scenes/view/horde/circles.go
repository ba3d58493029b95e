package horde

import (
	"image"
	"math"

	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/stats"
	"threeroads/scenes/view"
	"threeroads/systems"
	"threeroads/systems/horde"
)

// Gold is the heroes', and red is kept for what can hurt them.
var (
	gold  = gfx.RGB(0xffec9a)
	amber = gfx.RGB(0xf7bd3f)
	red   = gfx.RGB(0xff4a4a)
	rose  = gfx.RGB(0xe8868a)
	ink   = gfx.RGB(0x1b1a33)
	green = gfx.RGB(0x8cc955)
	blue  = gfx.RGB(0x66bce4)
)

// spreadTicks is how long a toll's ring is drawn for.
const spreadTicks = 18

// drawPulse shows a circle's true reach: a warning, a spreading ring, or a ward's rim.
func drawPulse(f *view.Frame, pulse systems.Actor) {
	c, centre, attack := f.Canvas, f.Feet(pulse.Entity), &pulse.Stats.Attack
	reach, age := float64(attack.Reach.Num().Round()), float64(pulse.Status().Age)
	waiting := pulse.State() == systems.Windup
	due := min(1, age/float64(max(1, attack.Windup)))
	switch {
	case pulse.Team() == stats.Foes:
		if waiting {
			c.Oval(centre, max(1, reach*due), max(1, reach*due), red.Alpha(0.35))
			ring(c, centre, reach+1, 4, ink)
			ring(c, centre, reach, 2, red)
		}
	case waiting:
		if attack.Windup > 0 {
			ring(c, centre, 4+10*(1-due), 1, gold.Alpha(due))
		}
	case attack.Recover >= pulse.Stats.Lifetime-attack.Windup: // it strikes once
		left := max(0, 1-age/spreadTicks)
		radius := reach * (1 - left*left*left)
		ring(c, centre, radius, 2+3*left, gold.Alpha(min(1, 2*left)))
		ring(c, centre, radius*0.78, 2, amber.Alpha(left))
		ring(c, centre, radius*0.55, 1, amber.Alpha(left*0.7))
	case attack.Knockback > 0:
		ring(c, centre, reach, 2, gfx.White().Alpha(0.85))
		ring(c, centre, reach-4, 1, gfx.White().Alpha(0.4))
	}
}

// ring fills between two circles, a row at a time.
func ring(c *gfx.Canvas, centre image.Point, radius, thickness float64, color gfx.Color) {
	half := func(radius float64, row int) int { return int(math.Sqrt(max(0, radius*radius-float64(row*row))) + 0.5) }
	for row := -int(radius); row <= int(radius); row++ {
		outer, inner := half(radius, row), half(max(0, radius-thickness), row)
		c.Fill(gfx.Box(centre.X-outer, centre.Y+row, outer-inner, 1), color)
		c.Fill(gfx.Box(centre.X+inner, centre.Y+row, outer-inner, 1), color)
	}
}

// drawCharge marks the ground that an elite is about to run over.
func drawCharge(f *view.Frame, foe systems.Actor) {
	run := horde.Charge(foe)
	if run == (fixed.Vec{}) {
		return
	}
	pixels := func(v fixed.Vec) image.Point { return image.Pt(v.X.Round(), v.Y.Round()) }
	from := f.Feet(foe.Entity).Sub(image.Pt(0, foe.Stats.Size.Vec().Y.Round()/2))
	size := foe.Stats.Size.Vec()
	side := fixed.Vec{X: -run.Y, Y: run.X}.WithLen(fixed.One)
	to, across := from.Add(pixels(run)), pixels(fixed.Vec{X: side.X.Mul(size.X / 2), Y: side.Y.Mul(size.Y / 2)})
	near, far := red.Alpha(0.5), red.Alpha(0.2)
	f.Canvas.Quad([4]image.Point{from.Add(across), from.Sub(across), to.Sub(across), to.Add(across)}, [4]gfx.Color{near, near, far, far}, gfx.Over)
	f.Canvas.Line(from.Add(across), to.Add(across), red, gfx.Over)
	f.Canvas.Line(from.Sub(across), to.Sub(across), red, gfx.Over)
}

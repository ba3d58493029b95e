// Package camera chooses which part of a map is on the screen.
package camera

import (
	"image"
	"math"
)

// Vec is a position or a distance in pixels.
type Vec struct{ X, Y float64 }

// Toward returns the point that share of the way from v to w.
func (v Vec) Toward(w Vec, share float64) Vec {
	return Vec{v.X + (w.X-v.X)*share, v.Y + (w.Y-v.Y)*share}
}

// Pixel returns the nearest whole pixel.
func (v Vec) Pixel() image.Point { return image.Pt(round(v.X), round(v.Y)) }

// round takes halves upwards on both sides of zero, so that it commutes with whole-pixel shifts.
func round(v float64) int { return int(math.Floor(v + 0.5)) }

// Style is how a camera follows. Each pair is x, y.
type Style struct {
	Anchor    [2]float64 // where on the screen the subject rests
	LookAhead [2]float64 `toml:"look_ahead"` // how far the view leads the subject's facing
	Slack     [2]float64 // how far the subject may stray before the view follows
	Ease      float64    // ticks to close about two thirds of the gap; 0 is at once
	Arenas    bool       // in a fight behind shut gates, the view keeps to the room
}

// Subject is what a camera follows.
type Subject struct {
	At     Vec
	Facing Vec // each part from -1 to 1
	Span   Vec // how far to each side of At must be on the screen; zero for one player

	Room image.Rectangle // that the view keeps to, if it is not empty
}

// Between returns the subject that frames two players.
func Between(a, b Subject) Subject {
	const marginX, marginY = 32, 39 // from a player's feet to the edge of the screen
	return Subject{At: a.At.Toward(b.At, 0.5), Span: Vec{math.Abs(a.At.X-b.At.X)/2 + marginX, math.Abs(a.At.Y-b.At.Y)/2 + marginY}}
}

// Camera follows a subject once a tick, and gives a whole-pixel view at any moment between ticks.
type Camera struct {
	x, y  axis
	shake shake
}

// New returns a camera for a screen over a map, both in pixels. A map that repeats has no left or right edge.
func New(style Style, screen, world image.Point, repeats bool) Camera {
	c := Camera{x: newAxis(style, 0, screen.X, world.X), y: newAxis(style, 1, screen.Y, world.Y)}
	if repeats {
		c.x.least, c.x.most = math.MinInt32, math.MaxInt32
	}
	return c
}

// Jump puts the camera on its subject at once, and stills it.
func (c *Camera) Jump(s Subject) {
	c.bound(s)
	c.x.jump(s.At.X, s.Facing.X)
	c.y.jump(s.At.Y, s.Facing.Y)
	c.shake = shake{}
}

// Follow advances the camera by one tick.
func (c *Camera) Follow(s Subject) {
	c.bound(s)
	c.x.follow(s.At.X, s.Facing.X)
	c.y.follow(s.At.Y, s.Facing.Y)
	c.shake.tick()
}

func (c *Camera) bound(s Subject) {
	c.x.span, c.y.span = s.Span.X, s.Span.Y
	c.x.room, c.y.room = [2]int{s.Room.Min.X, s.Room.Max.X}, [2]int{s.Room.Min.Y, s.Room.Max.Y}
}

// Shake jolts the view by up to that many pixels. It dies away within half a second.
func (c *Camera) Shake(pixels float64) { c.shake.reach = max(c.shake.reach, pixels) }

// Corner returns the map pixel at the screen's top left, that fraction of the way through the latest tick.
func (c *Camera) Corner(fraction float64) image.Point {
	jolt := c.shake.offset()
	return image.Pt(c.x.corner(fraction, jolt.X), c.y.corner(fraction, jolt.Y))
}

package dungeon

import (
	"image"
	"math"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/scenes/view"
	"threeroads/systems"
)

const (
	rays  = 24 // slices of a field of view
	bands = 3  // steps in which it fades with distance

	edgeOpacity = 0.38
)

var watchers = ecs.NewQuery(components.Sight).Without(components.Dead)

// drawSights draws each field of view: pale while it is empty, gold during a search and red on a player.
func drawSights(f *view.Frame) {
	for watcher := range f.Game.World.Actors(watchers) {
		eye := f.Feet(watcher.Entity).Add(pixel(watcher.Centre().Sub(*watcher.Position())))
		if reach := watcher.Sight().Range.Round(); reach > 0 && eye.In(f.Canvas.Visible().Inset(-reach)) {
			drawSight(f.Canvas, watcher, eye)
		}
	}
}

func mood(watcher systems.Actor) gfx.Color {
	switch {
	case watcher.SeesPlayer():
		return gfx.RGB(0xf04838)
	case !watcher.GaveUp():
		return gfx.RGB(0xf7bd3f)
	}
	return gfx.RGB(0x8cc8e4)
}

// drawSight fans out from the eye, each slice as far as the watcher sees along it.
func drawSight(c *gfx.Canvas, watcher systems.Actor, eye image.Point) {
	sight, facing, color := &watcher.Stats.Sight, watcher.Facing(), mood(watcher)
	half := math.Acos(float64(sight.Angle.Cos()) / float64(fixed.One))
	first := math.Atan2(float64(facing.Y), float64(facing.X)) - half
	full := watcher.Sight().Range.Round()

	var before [bands + 1]image.Point
	for ray := range rays + 1 {
		sin, cos := math.Sincos(first + 2*half*float64(ray)/rays)
		heading := fixed.Vec{X: fixed.Num(cos * float64(fixed.One)), Y: fixed.Num(sin * float64(fixed.One))}
		reach := clearReach(watcher, heading, full)
		var marks [bands + 1]image.Point
		for band := range marks {
			marks[band] = eye.Add(pixel(heading.Scale(fixed.Int(min(reach, full*band/bands)))))
		}
		if ray > 0 {
			for band := range bands {
				tone := color.Alpha(.24 - .05*float64(band))
				c.Quad([4]image.Point{before[band], before[band+1], marks[band+1], marks[band]}, [4]gfx.Color{tone, tone, tone, tone}, gfx.Add)
			}
			c.Line(before[bands], marks[bands], color.Alpha(edgeOpacity), gfx.Add)
		}
		if ray == 0 || ray == rays { // hard edges tell it from a window's beam
			c.Line(marks[0], marks[bands], color.Alpha(edgeOpacity), gfx.Add)
		}
		before = marks
	}
}

// clearReach returns how many pixels, up to most, the watcher sees along a unit heading. It asks
// the rules' own line of sight, so that the picture cannot disagree with them.
func clearReach(watcher systems.Actor, heading fixed.Vec, most int) int {
	eye, seen := watcher.Centre(), 0
	for hidden := most + 1; hidden-seen > 1; {
		if middle := (seen + hidden) / 2; watcher.World.Grid.InView(eye, eye.Add(heading.Scale(fixed.Int(middle)))) {
			seen = middle
		} else {
			hidden = middle
		}
	}
	return seen
}

func pixel(v fixed.Vec) image.Point { return image.Pt(v.X.Round(), v.Y.Round()) }

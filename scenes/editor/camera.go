package editor

import (
	"image"
	"math"

	"threeroads/internal/edit"
	"threeroads/internal/gfx"
	"threeroads/internal/platform"
	"threeroads/internal/ui/widget"
)

const (
	leastZoom, mostZoom = -2, 1 // powers of two
	panSpeed            = 6     // screen pixels a tick
	viewMargin          = 32    // screen pixels that the view may go past the map's edges, so that nothing hides them
	scrollBarWidth      = 5
)

// camera is the part of the map that is on the screen.
type camera struct {
	corner image.Point // the map pixel at the top left of mapView
	zoom   int
	size   image.Point // of the map, in pixels
}

func scale(p image.Point, power int) image.Point {
	one := func(n int) int { return int(math.Floor(math.Ldexp(float64(n), power))) }
	return image.Pt(one(p.X), one(p.Y))
}

func (c *camera) toMap(screen image.Point) image.Point {
	return scale(screen.Sub(mapView.Min), -c.zoom).Add(c.corner)
}

func (c *camera) toScreen(pixel image.Point) image.Point {
	return scale(pixel, c.zoom).Sub(scale(c.corner, c.zoom)).Add(mapView.Min)
}

func (c *camera) box(pixels image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: c.toScreen(pixels.Min), Max: c.toScreen(pixels.Max)}
}

func (c *camera) visible() image.Rectangle {
	return image.Rectangle{Min: c.corner, Max: c.toMap(mapView.Max)}
}

// reach is all that can be brought into view.
func (c *camera) reach() image.Rectangle {
	return image.Rectangle{Max: c.size}.Inset(-scale(image.Pt(viewMargin, 0), -c.zoom).X)
}

// moveTo keeps the map in view, and in the middle where it is smaller than the view.
func (c *camera) moveTo(corner image.Point) {
	reach, view := c.reach(), c.visible().Size()
	fit := func(at, least, most int) int {
		if least > most {
			return (least + most) / 2
		}
		return max(least, min(at, most))
	}
	c.corner = image.Pt(fit(corner.X, reach.Min.X, reach.Max.X-view.X), fit(corner.Y, reach.Min.Y, reach.Max.Y-view.Y))
}

func (c *camera) centre(on image.Point) { c.moveTo(on.Sub(c.visible().Size().Div(2))) }

// reveal scrolls no more than it must to show a pixel clear of the edges.
func (c *camera) reveal(pixel image.Point) {
	c.moveTo(c.corner.Add(pixel.Sub(edit.Clamp(pixel, c.visible().Inset(viewMargin)))))
}

// zoom keeps the map still beneath a point of the screen.
func (e *Editor) zoom(by int, about image.Point) {
	c := &e.camera
	pinned := c.toMap(about)
	c.zoom = max(leastZoom, min(c.zoom+by, mostZoom))
	c.moveTo(c.corner.Add(pinned.Sub(c.toMap(about))))
}

// pan is the gesture that drags the map.
func (e *Editor) pan() *gesture {
	grabbed := e.cursor
	return &gesture{travels: true, drag: func() {
		e.camera.moveTo(e.camera.corner.Add(grabbed.Sub(e.cursor)))
	}}
}

// tickPan scrolls for W, A, S and D, and for a drag that has left the view.
func (e *Editor) tickPan() {
	if e.dialog != nil || e.input.Ctrl() {
		return
	}
	axis := func(less, more platform.Key) (way int) {
		if e.input.Held(less) {
			way--
		}
		if e.input.Held(more) {
			way++
		}
		return way
	}
	by := image.Pt(axis(platform.KeyA, platform.KeyD), axis(platform.KeyW, platform.KeyS)).Mul(panSpeed)
	if pointer := e.input.Pointer; e.gesture != nil && !e.gesture.travels && !e.input.Held(platform.KeySpace) {
		by = by.Add(edit.Clamp(pointer.Sub(edit.Clamp(pointer, mapView)).Div(2), image.Rect(-panSpeed, -panSpeed, panSpeed+1, panSpeed+1)))
	}
	if by != (image.Point{}) {
		e.camera.moveTo(e.camera.corner.Add(scale(by, -e.camera.zoom)))
		e.handle(widget.Event{Event: platform.Event{Kind: platform.EventMouseMove}})
	}
}

// scrollBars returns the track and the thumb of the bar along the foot of the view, and of that down its right.
func (c *camera) scrollBars() (tracks, thumbs [2]image.Rectangle) {
	reach, seen, v := c.reach(), c.visible().Intersect(c.reach()), mapView
	tracks[0] = gfx.Box(v.Min.X, v.Max.Y, v.Dx(), scrollBarWidth)
	tracks[1] = gfx.Box(v.Max.X, v.Min.Y, scrollBarWidth, v.Dy())
	const least = 8 // pixels of thumb
	along := func(from, to, start, whole, track int) (at, length int) {
		return (from - start) * (track - least) / whole, (to-from)*(track-least)/whole + least
	}
	x, width := along(seen.Min.X, seen.Max.X, reach.Min.X, reach.Dx(), v.Dx())
	y, height := along(seen.Min.Y, seen.Max.Y, reach.Min.Y, reach.Dy(), v.Dy())
	thumbs[0] = gfx.Box(v.Min.X+x, v.Max.Y+1, width, scrollBarWidth-2)
	thumbs[1] = gfx.Box(v.Max.X+1, v.Min.Y+y, scrollBarWidth-2, height)
	return tracks, thumbs
}

func (e *Editor) scrollBarAt(pointer image.Point) (*gesture, bool) {
	c := &e.camera
	tracks, _ := c.scrollBars()
	across := pointer.In(tracks[0])
	return &gesture{travels: true, drag: func() {
		reach, share, middle := c.reach(), e.input.Pointer.Sub(mapView.Min), c.corner.Add(c.visible().Size().Div(2))
		if across {
			middle.X = reach.Min.X + share.X*reach.Dx()/mapView.Dx()
		} else {
			middle.Y = reach.Min.Y + share.Y*reach.Dy()/mapView.Dy()
		}
		c.centre(middle)
	}}, across || pointer.In(tracks[1])
}

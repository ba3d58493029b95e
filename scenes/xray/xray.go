// Package xray draws what the rules see over what the player sees: the path
// grid, hitboxes, routes, flow, fields of view and states. It only reads the world.
package xray

import (
	"image"
	"math"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/nav"
	"threeroads/systems"
)

var (
	gridColour   = gfx.White().Alpha(0.12)
	closedColour = gfx.RGB(0xd84044).Alpha(0.22)
	bodyColour   = gfx.RGB(0x5fcde4)
	hitboxColour = gfx.RGB(0x7be05a)
	blowColour   = gfx.RGB(0xff4050)
	routeColour  = gfx.RGB(0xff70e0)
	patrolColour = gfx.White().Alpha(0.5)
	sightColour  = gfx.RGB(0xf7bd3f)
	stateStyle   = text.Style{Edge: gfx.RGB(0x0d0b1a), Align: text.Centre}
)

var bodies = ecs.NewQuery(components.Kind, components.Position, components.Size)

// sightRays is how many corners a field of view is drawn with.
const sightRays = 72

// XRay keeps working memory between frames. The zero value is ready.
type XRay struct{ finder nav.Finder }

// Draw draws a world whose point corner is at the top left of the screen.
func (x *XRay) Draw(c *gfx.Canvas, font *text.Font, w *systems.World, corner image.Point) {
	c.Corner = corner
	screen := fixed.Box{Min: fixed.V(corner.X, corner.Y), Max: fixed.V(corner.X+gfx.Width, corner.Y+gfx.Height)}
	drawGrid(c, w, screen)
	drawFlow(c, w, screen)
	for a := range w.Actors(bodies) {
		x.drawRoutes(c, a)
		if sight := a.Sight(); sight != nil && screen.Grown(fixed.Vec{X: sight.Range, Y: sight.Range}).Contains(a.Centre()) {
			drawSight(c, a)
		}
		if a.Box().Overlaps(screen) {
			drawBoxes(c, a)
			if components.Thinker.Has(w.ECS, a.Entity) && (a.Sight() != nil || a.State() != "idle") { // or every pot has a label
				font.Draw(c, string(a.State()), point(*a.Position()).Add(image.Pt(0, 2)), stateStyle)
			}
		}
	}
	c.Corner = image.Point{}
}

func drawGrid(c *gfx.Canvas, w *systems.World, screen fixed.Box) {
	for cell := range systems.CellsUnder(screen) {
		box := rectangle(systems.CellBox(cell))
		if w.Level.Repeats {
			cell.X = gfx.Wrap(cell.X, w.Level.Width)
		}
		if !w.Grid.Paths.Open(cell) {
			c.Fill(box, closedColour)
		}
		c.Fill(gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 1), gridColour)
		c.Fill(gfx.Box(box.Min.X, box.Min.Y, 1, box.Dy()), gridColour)
	}
}

func drawBoxes(c *gfx.Canvas, a systems.Actor) {
	c.Outline(rectangle(a.Box()), bodyColour)
	for box := range a.Hitboxes() {
		c.Outline(rectangle(box), hitboxColour)
	}
	if blow := components.Blow.Get(a.World.ECS, a.Entity); blow != nil {
		c.Outline(rectangle(blow.Box.Moved(*a.Position())), blowColour)
	}
}

// drawRoutes draws an actor's patrol, and the path that it is on. It keeps only the next cell of that, so the rest is found again.
func (x *XRay) drawRoutes(c *gfx.Canvas, a systems.Actor) {
	if components.Patrol.Has(a.World.ECS, a.Entity) && a.Object() != nil {
		for i, stops := 1, a.Object().Route; i < len(stops); i++ {
			c.Line(image.Point(stops[i-1]), image.Point(stops[i]), patrolColour, gfx.Over)
		}
	}
	route := components.Route.Get(a.World.ECS, a.Entity)
	if route == nil || !route.Known {
		return
	}
	from := point(a.Centre())
	for _, cell := range x.finder.Path(a.World.Grid.Paths, route.Next, route.Goal) {
		to := point(systems.CellBox(cell).Centre())
		c.Line(from, to, routeColour, gfx.Over)
		c.Fill(gfx.Box(to.X-1, to.Y-1, 3, 3), routeColour)
		from = to
	}
}

// drawSight outlines where an actor would notice a player, by asking the rule itself along each ray.
func drawSight(c *gfx.Canvas, a systems.Actor) {
	colour := sightColour
	if a.SeesPlayer() {
		colour = blowColour
	}
	eye, last := point(a.Centre()), farthestSeen(a, 0)
	fill := colour.Alpha(0.14)
	for ray := 1; ray <= sightRays; ray++ {
		next := farthestSeen(a, 2*math.Pi*float64(ray)/sightRays)
		c.Quad([4]image.Point{eye, last, next, eye}, [4]gfx.Color{fill, fill, fill, fill}, gfx.Over)
		c.Line(last, next, colour.Alpha(0.8), gfx.Over)
		last = next
	}
}

func farthestSeen(a systems.Actor, angle float64) image.Point {
	way := fixed.Vec{X: fixed.Num(math.Cos(angle) * float64(fixed.One)), Y: fixed.Num(math.Sin(angle) * float64(fixed.One))}
	var seen fixed.Num
	for step := a.Sight().Range / 2; step > fixed.One/2; step /= 2 {
		if a.CanSee(a.Centre().Add(way.Scale(seen + step))) {
			seen += step
		}
	}
	return point(a.Centre().Add(way.Scale(seen)))
}

func point(v fixed.Vec) image.Point { return image.Pt(v.X.Round(), v.Y.Round()) }
func rectangle(b fixed.Box) image.Rectangle {
	return image.Rectangle{Min: point(b.Min), Max: point(b.Max)}
}

package town

import (
	"image"
	"math"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/script"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
	"threeroads/systems"
	"threeroads/systems/town"
)

const (
	taskTicks  = 6 * 60
	taskWidth  = 400 // pixels, at most
	taskFoot   = gfx.Height - 26
	taskLifted = 60 // its top while the hero is down there, which clears a toast

	arrowSway           = 2 // pixels each way
	arrowTicks          = 48
	doorLift            = 18      // over a doorway that is walked down into
	outOfSight          = 16      // pixels beyond arrowRoom
	hudWidth, hudHeight = 128, 46 // of each top corner
	up                  = 2       // in headings
)

// headings are the ways that the arrow points after each quarter turn.
var headings = [...]image.Point{{Y: 1}, {X: -1}, {Y: -1}, {X: 1}}

// arrowRoom keeps the arrow clear of the prompts.
var arrowRoom = image.Rect(6, 6, gfx.Width-6, gfx.Height-22)

// heroRoom is round a hero's feet.
var heroRoom = image.Rect(-12, -20, 12, 12)

// guide tells the player where to go.
type guide struct {
	arrow *gfx.Sprite // points down
	turns int         // as it was last drawn, so that the task's copy does not point another way

	task  *script.Task
	words string // the task's message
	shown int    // ticks for which it has been spelt out
}

// follow takes in the story's task, once a tick.
func (g *guide) follow(f *view.Frame, task *script.Task) {
	if task != g.task {
		g.task, g.words, g.shown = task, "journal.task."+task.Name, 0
	}
	if !town.Talking(f.Game.World) {
		g.shown++
	}
}

// drawGuide shows nothing once the story is over, or on a map that has no way to it.
func (x *extras) drawGuide(f *view.Frame) {
	sought, found := town.Sought(f.Game.World)
	if !found {
		return
	}
	bottom := x.guide.drawTask(f, x.heroOnScreen(f))
	if near, _ := town.Near(f.Game.Player(0)); near.Entity != sought.Entity {
		x.drawArrow(f, sought, bottom)
	}
}

// drawTask spells out a task that is new, and returns the first row of the screen that is not free.
func (g *guide) drawTask(f *view.Frame, hero image.Point) (top int) {
	if g.task == nil || g.shown > taskTicks {
		return arrowRoom.Max.Y
	}
	words, indent := f.Words.Text(g.words), g.arrow.Size.X+2*margin
	size := f.HUD.Body.Measure(words, taskWidth-indent).Add(image.Pt(indent+margin+2, 2*margin))
	foot := taskFoot - ui.PromptHeight*(f.Game.Players()-1) // each has a row of prompts
	box := gfx.Box((gfx.Width-size.X)/2, foot-size.Y, size.X, size.Y)
	if top = box.Min.Y; hero.Y > top {
		box, top = box.Add(image.Pt(0, taskLifted-box.Min.Y)), arrowRoom.Max.Y
	}
	f.HUD.Panel(box)
	style := gfx.Style{Turns: uint8(g.turns)}
	f.Canvas.Draw(g.arrow, box.Min.Add(image.Pt(indent+1, size.Y).Sub(style.Size(g.arrow)).Div(2)), style)
	f.HUD.Body.DrawWrapped(f.Canvas, words, box.Min.Add(image.Pt(indent, margin)), taskWidth-indent, text.Style{Color: hud.Plain().Color})
	return top
}

// drawArrow bobs over what the story is waiting for or, while that is out of sight, points to it from the screen's edge.
func (x *extras) drawArrow(f *view.Frame, sought systems.Actor, bottom int) {
	tip, turns := x.marks.over(f, sought), 0
	if town.Beyond(sought) != "" {
		if tip = f.Feet(sought.Entity).Sub(image.Pt(0, doorLift)); sought.Facing().Y > 0 {
			tip.Y, turns = sought.Box().Min.Y.Round(), up
		}
	}
	tip, turns = pointAt(tip.Sub(x.corner), turns, bottom)
	if x.guide.turns = turns; tip.Sub(x.heroOnScreen(f)).In(heroRoom) {
		return // it would hide a hero who has just come in by that door
	}
	arrow, style := x.guide.arrow, gfx.Style{Turns: uint8(turns)}
	back := arrow.Size.Y/2 + arrowSway + int(math.Round(arrowSway*math.Sin(f.Time()*2*math.Pi/arrowTicks)))
	f.Canvas.Draw(arrow, tip.Sub(headings[turns].Mul(back)).Sub(style.Size(arrow).Div(2)), style)
}

// pointAt brings the arrow's tip onto the screen above a row, and turns it towards a place that is off it.
func pointAt(place image.Point, turns, bottom int) (tip image.Point, turned int) {
	tip = image.Pt(min(max(place.X, arrowRoom.Min.X), arrowRoom.Max.X), min(max(place.Y, arrowRoom.Min.Y), bottom))
	if tip.X < hudWidth || tip.X > gfx.Width-hudWidth {
		tip.Y = max(tip.Y, hudHeight)
	}
	beyond, most := place.Sub(tip), outOfSight
	for i, heading := range headings {
		if along := beyond.X*heading.X + beyond.Y*heading.Y; along > most {
			turns, most = i, along
		}
	}
	return tip, turns
}

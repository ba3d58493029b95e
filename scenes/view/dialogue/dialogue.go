// Package dialogue draws the box in which signs, treasure and people have their say.
package dialogue

import (
	"image"
	"unicode/utf8"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/scenes/view"
	"threeroads/scenes/view/hud"
)

// The box's measures, in pixels.
const (
	width    = 320
	padding  = 9
	frame    = 32 // the side of a portrait's frame
	topEdge  = 40 // clears the HUD
	footEdge = gfx.Height - 24
)

const (
	openTicks    = 5
	lettersATick = 2
	blinkTicks   = 20
)

// Speech is what a box shows. Only Words is required.
type Speech struct {
	Heading, Words string
	Portrait       *gfx.Sprite
}

// Box draws speeches. It keeps no state: how much has been typed follows from a speech's age.
type Box struct {
	canvas *gfx.Canvas
	kit    *hud.Kit
	arrow  *gfx.Sprite
}

// New returns a box that draws on a stage.
func New(stage *view.Stage) (*Box, error) {
	b := &Box{canvas: stage.Canvas, kit: stage.HUD}
	return b, stage.Sprites.Find(map[string]**gfx.Sprite{"menu_arrow": &b.arrow})
}

// Draw shows a speech that began age ticks ago, in the half of the screen that leaves a point uncovered.
func (b *Box) Draw(speech Speech, age int, avoid image.Point) {
	indent, headed := 0, 0
	if speech.Portrait != nil {
		indent = frame + padding
	}
	if speech.Heading != "" {
		headed = b.kit.Display.LineHeight + 2
	}
	measure := width - 2*padding - indent - b.arrow.Size.X
	height := 2*padding + max(headed+b.kit.Body.Measure(speech.Words, measure).Y, min(indent, frame))
	box := gfx.Box((gfx.Width-width)/2, footEdge-height, width, height)
	if avoid.Y > box.Min.Y {
		box = gfx.Box(box.Min.X, topEdge, width, height)
	}
	if age < openTicks {
		shut := (height/2 - padding) * (openTicks - age) / openTicks
		b.kit.Panel(image.Rect(box.Min.X, box.Min.Y+shut, box.Max.X, box.Max.Y-shut))
		return
	}
	b.kit.Panel(box)
	pen := box.Min.Add(image.Pt(padding, padding))
	if speech.Portrait != nil {
		b.kit.Slot(gfx.Box(pen.X, pen.Y, frame, frame), speech.Portrait)
	}
	pen.X += indent
	b.kit.Display.Draw(b.canvas, speech.Heading, pen, hud.Gold())
	if b.typeOut(speech.Words, (age-openTicks)*lettersATick, pen.Add(image.Pt(0, headed)), measure) {
		b.canvas.Draw(b.arrow, box.Max.Sub(b.arrow.Size).Add(image.Pt(age/blinkTicks%2-padding, 2-padding)), gfx.Style{})
	}
}

// typeOut draws the first letters of some words where they will stay, and reports whether that is all of them.
func (b *Box) typeOut(words string, letters int, pen image.Point, measure int) (finished bool) {
	for words != "" {
		var line string
		line, words = b.kit.Body.Break(words, measure)
		shown := firstLetters(line, letters)
		b.kit.Body.Draw(b.canvas, shown, pen, text.Style{Color: hud.Plain().Color})
		if shown != line {
			return false
		}
		letters -= utf8.RuneCountInString(line)
		pen.Y += b.kit.Body.LineHeight
	}
	return true
}

func firstLetters(line string, letters int) string {
	for i := range line {
		if letters--; letters < 0 {
			return line[:i]
		}
	}
	return line
}

// Package dialogue draws the box in which signs, treasure and people have their say.
package dialogue

import (
	"image"
	"slices"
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
	tallest  = gfx.Height / 2
	// Large text gets a wider box, and may cover more.
	largeWidth   = gfx.Width - 16
	largeTallest = footEdge - topEdge

	// ChoiceIndent leaves room for the arrow.
	ChoiceIndent = 10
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
	Choices        []string // shown once the words are typed
	Chosen         int
	Hurried        bool // the words are all there at once
}

// Typed reports whether all the words show, age ticks after the speech began.
func (s Speech) Typed(age int) bool { return s.letters(age) >= utf8.RuneCountInString(s.Words) }

func (s Speech) letters(age int) int {
	if s.Hurried {
		return len(s.Words)
	}
	return (age - openTicks) * lettersATick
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

// layout is where the parts of a speech go, from the top left of its box.
type layout struct {
	words, choices         image.Point
	measure, width, height int
}

// room is the box's width, and the most that its height may be.
func (b *Box) room() image.Point {
	if b.kit.Body.Large() {
		return image.Pt(largeWidth, largeTallest)
	}
	return image.Pt(width, tallest)
}

func (b *Box) layOut(speech Speech) layout {
	font := b.kit.Body
	l, least := layout{words: image.Pt(padding, padding), width: b.room().X}, 0
	if speech.Portrait != nil {
		l.words.X, least = l.words.X+frame+padding, frame
	}
	if speech.Heading != "" {
		l.words.Y += b.kit.Display.LineHeight + 2
	}
	l.measure = l.width - padding - l.words.X - b.arrow.Size.X
	l.choices = l.words.Add(image.Pt(0, font.Measure(speech.Words, l.measure).Y))
	if len(speech.Choices) > 0 {
		l.choices.Y += padding
	}
	l.height = max(l.choices.Y+len(speech.Choices)*font.LineHeight, padding+least) + padding
	return l
}

// Fits reports whether a speech stays inside its box, and the box within its part of the screen.
func (b *Box) Fits(speech Speech) bool {
	l := b.layOut(speech)
	tooWide := func(choice string) bool { return b.kit.Body.Width(choice) > l.measure-ChoiceIndent }
	return l.height <= b.room().Y && b.kit.Display.Width(speech.Heading) <= l.measure && !slices.ContainsFunc(speech.Choices, tooWide)
}

// topOf places a box clear of someone whose feet are on a row of the screen. Its side does not
// depend on its height, or it would jump about from line to line.
func topOf(height, feet int) int {
	const (
		middle = 162 // between the rows on which the tower's and the town's cameras keep a hero
		person = 36  // the tallest, with room to spare
		rim    = 4
	)
	if feet > middle {
		return max(rim, min(topEdge, feet-person-height))
	}
	return min(gfx.Height-rim-height, max(footEdge-height, feet+rim))
}

// Draw shows a speech that began age ticks ago, clear of whoever stands at a point.
func (b *Box) Draw(speech Speech, age int, avoid image.Point) {
	l := b.layOut(speech)
	box := gfx.Box((gfx.Width-l.width)/2, topOf(l.height, avoid.Y), l.width, l.height)
	if age < openTicks {
		shut := (l.height/2 - padding) * (openTicks - age) / openTicks
		b.kit.Panel(image.Rect(box.Min.X, box.Min.Y+shut, box.Max.X, box.Max.Y-shut))
		return
	}
	b.kit.Panel(box)
	if speech.Portrait != nil {
		b.kit.Slot(gfx.Box(box.Min.X+padding, box.Min.Y+padding, frame, frame), speech.Portrait)
	}
	b.kit.Display.Draw(b.canvas, speech.Heading, box.Min.Add(image.Pt(l.words.X, padding)), hud.Gold())
	if !b.typeOut(speech.Words, speech.letters(age), box.Min.Add(l.words), l) {
		return
	}
	for i, choice := range speech.Choices {
		b.Choice(choice, box.Min.Add(l.choices).Add(image.Pt(0, i*b.kit.Body.LineHeight)), i == speech.Chosen)
	}
	if len(speech.Choices) == 0 {
		b.canvas.Draw(b.arrow, box.Max.Sub(b.arrow.Size).Add(image.Pt(age/blinkTicks%2-padding, 2-padding)), gfx.Style{})
	}
}

// Choice draws one of a list, with an arrow if it is the one pointed at.
func (b *Box) Choice(words string, at image.Point, chosen bool) {
	font, style := b.kit.Body, text.Style{Color: hud.Plain().Lower.Alpha(0.75)}
	if chosen {
		style.Color = hud.Gold().Color
		b.canvas.Draw(b.arrow, at.Add(image.Pt(0, (font.Height-b.arrow.Size.Y)/2+1)), gfx.Style{})
	}
	font.Draw(b.canvas, words, at.Add(image.Pt(ChoiceIndent, 0)), style)
}

// typeOut draws the first letters of some words where they will stay, and reports whether that is all of them.
func (b *Box) typeOut(words string, letters int, pen image.Point, l layout) (finished bool) {
	for words != "" {
		var line string
		line, words = b.kit.Body.Break(words, l.measure)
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

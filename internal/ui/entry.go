package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
)

// The grid of letters, in cells and pixels.
const (
	entryColumns = 13
	entryCell    = 20 // at the usual size of text
	fieldHeight  = 36 // the text, and a complaint beneath it
	blinkTicks   = 30
)

// Entry is a line of text, typed on the keyboard or picked from a grid of letters with a pad or the mouse.
type Entry struct {
	Text      string
	Complaint string // a message ID, shown until the text changes

	kit     *Kit
	heading string
	most    int      // letters
	keys    []string // the letters, then the labels of Erase and Done
	choice  Choice
	inside  image.Rectangle
}

// NewEntry lays out the letters of the language in use, about a y. The devices must be set to [input.Devices.Type].
func (k *Kit) NewEntry(heading, start string, most, middle int) *Entry {
	e := &Entry{Text: start, kit: k, heading: heading, most: most, keys: strings.Split(k.Words.Text("entry.letters"), "")}
	cell := k.Display.Grow(entryCell)
	width := entryColumns * cell
	rows := (len(e.keys) + entryColumns - 1) / entryColumns
	height := headingHeight + fieldHeight + (rows+1)*RowHeight
	e.inside = gfx.Box((gfx.Width-width)/2, middle-height/2, width, height)
	left, top := e.inside.Min.X, e.inside.Min.Y+headingHeight+fieldHeight
	for i := range e.keys {
		e.choice.Boxes = append(e.choice.Boxes, gfx.Box(left+i%entryColumns*cell, top+i/entryColumns*RowHeight, cell, RowHeight))
	}
	for i, label := range []string{"entry.erase", "entry.done"} {
		e.keys = append(e.keys, k.Words.Text(label))
		e.choice.Boxes = append(e.choice.Boxes, gfx.Box(left+i*width/2, top+rows*RowHeight, width/2, RowHeight))
	}
	if e.choice.Across = true; !k.Devices.InUse().IsPad {
		e.choice.Selected = e.done()
	}
	return e
}

func (e *Entry) done() int { return len(e.keys) - 1 }

// Update works the entry, and reports whether the player has finished.
func (e *Entry) Update(in input.Frame) bool {
	for _, letter := range in.Typed {
		e.add(letter)
		e.kit.Play(SoundMove)
		e.choice.Selected = e.done() // so that Enter finishes
	}
	if in.Pressed.Has(input.MenuUp) {
		e.changeRow(-1)
	} else if in.Pressed.Has(input.MenuDown) {
		e.changeRow(1)
	}
	if !e.choice.Update(in, e.kit.Play) {
		return false
	}
	switch letter, _ := utf8.DecodeRuneInString(e.keys[e.choice.Selected]); {
	case e.choice.Selected == e.done():
		return true
	case e.choice.Selected == e.done()-1:
		e.add(input.Erase)
	case e.Text == "" || strings.HasSuffix(e.Text, " "):
		e.add(letter)
	default:
		e.add(unicode.ToLower(letter))
	}
	return false
}

func (e *Entry) add(letter rune) {
	e.Complaint = ""
	if _, last := utf8.DecodeLastRuneInString(e.Text); letter == input.Erase {
		e.Text = e.Text[:len(e.Text)-last]
	} else if utf8.RuneCountInString(e.Text) < e.most && e.kit.Display.Has(letter) && e.kit.Body.Has(letter) {
		e.Text += string(letter)
	}
}

// changeRow moves to the key above or below, or to the end of a row too short to have one.
func (e *Entry) changeRow(by int) {
	boxes := e.choice.Boxes
	from, top, rows := boxes[e.choice.Selected], boxes[0].Min.Y, (boxes[e.done()].Max.Y-boxes[0].Min.Y)/RowHeight
	y := top + gfx.Wrap((from.Min.Y-top)/RowHeight+by, rows)*RowHeight
	for i, box := range slices.Backward(boxes) {
		if box.Min.Y == y && box.Min.X <= from.Min.X+from.Dx()/2 {
			e.choice.Selected = i
			break
		}
	}
	e.kit.Play(SoundMove)
}

// Draw draws the entry on a panel.
func (e *Entry) Draw() {
	k, left, top, width := e.kit, e.inside.Min.X, e.inside.Min.Y, e.inside.Dx()
	k.Panel(e.inside.Inset(-dialogMargin))
	k.Heading(e.heading, gfx.Box(left, top, width, headingHeight-dialogMargin), Gold())
	field := inset(gfx.Box(left, top+headingHeight-2, width, RowHeight+2), 30)
	k.Canvas.Fill(field.Inset(-1), slate)
	k.Canvas.Fill(field, Void)
	if written := k.Label(k.Display, e.Text, field, Gold().Aligned(text.Centre)); k.Age/blinkTicks%2 == 0 {
		k.Canvas.Fill(gfx.Box(max(written.Max.X, field.Min.X+field.Dx()/2)+1, field.Min.Y+4, 1, field.Dy()-8), gfx.White())
	}
	if e.Complaint != "" {
		k.Label(k.Body, k.Words.Text(e.Complaint), gfx.Box(left, field.Max.Y+1, width, RowHeight), text.Style{Color: Red().Color, Align: text.Centre})
	}
	for i, key := range e.keys {
		box, selected := e.choice.Boxes[i], i == e.choice.Selected
		if selected {
			k.Highlight(box)
		}
		if key == " " {
			k.Canvas.Fill(gfx.Box(box.Min.X+6, box.Max.Y-6, box.Dx()-12, 1), Emphasis(selected).Lower)
		}
		k.Label(k.Display, key, box, Emphasis(selected).Aligned(text.Centre))
	}
}

package widget

import (
	"image"
	"slices"

	"threeroads/internal/gfx"
	"threeroads/internal/ui"
)

// The measures of a form, in pixels.
const (
	rowHeight = 15
	rowGap    = 2
	stepWidth = 14
)

// Form lays a dialog's rows out from the top down.
type Form struct {
	dialog *Dialog
	kit    *ui.Kit
	y      int
}

// Room sets aside a row for controls that the caller places with Add.
func (f *Form) Room(height int) image.Rectangle {
	f.y += height + rowGap
	return gfx.Box(0, f.y-height-rowGap, f.dialog.Width, height)
}

// Add adds a control that has its box.
func (f *Form) Add(c Control) { f.dialog.Add(c) }

func (f *Form) add(c Control, height int) {
	c.Box = f.Room(height)
	f.Add(c)
}

// Note adds wrapped words, at most five lines of them.
func (f *Form) Note(words string, color gfx.Color) {
	words = Cut(f.kit.Body, words, 4*f.dialog.Width)
	f.add(Control{Look: Note, Text: words, Color: color}, f.kit.Body.Measure(words, f.dialog.Width).Y+rowGap)
}

// Row adds a line of a menu.
func (f *Form) Row(c Control) {
	c.Look = Row
	room := f.dialog.Width - Width(f.kit, c.Aside, c.Icon) - 2*padding
	if cut := Cut(f.kit.Body, c.Text, room); cut != c.Text {
		c.Text, c.Tip = cut, c.Text
	}
	f.add(c, rowHeight)
	f.y -= rowGap - 1
}

// labelled adds a label, and returns the room beside it.
func (f *Form) labelled(label string) image.Rectangle {
	row := f.Room(rowHeight)
	split := row.Dx() * 9 / 20
	f.Add(Control{Look: Label, Text: Cut(f.kit.Body, label, split-padding), Box: gfx.Box(0, row.Min.Y, split, rowHeight)})
	row.Min.X = split
	return row
}

// Field adds a line to type on.
func (f *Form) Field(id, label string, value *string) {
	f.Add(Control{ID: id, Look: Well, Box: f.labelled(label), field: &field{value, 1}})
}

// Page adds lines to type on, as wide as the dialog.
func (f *Form) Page(id string, value *string, lines int) {
	f.add(Control{ID: id, Look: Well, field: &field{value, lines}}, lines*f.kit.Body.LineHeight+rowGap)
}

// Choice adds a value that steps through options, each shown by its name.
func (f *Form) Choice(id, label string, value *string, options []string, name func(option string) string) {
	box := f.labelled(label)
	step := func(by int) { *value = options[gfx.Wrap(slices.Index(options, *value)+by, len(options))] }
	middle := image.Rect(box.Min.X+stepWidth+1, box.Min.Y, box.Max.X-stepWidth-1, box.Max.Y)
	f.Add(Control{Text: "<", Box: gfx.Box(box.Min.X, box.Min.Y, stepWidth, rowHeight), Do: func() { step(-1) }})
	f.Add(Control{ID: id, Look: Well, Text: Cut(f.kit.Body, name(*value), middle.Dx()-2*padding), Box: middle, Step: step, Do: func() { step(1) }})
	f.Add(Control{Text: ">", Box: gfx.Box(box.Max.X-stepWidth, box.Min.Y, stepWidth, rowHeight), Do: func() { step(1) }})
}

// List adds at most so many of count rows, and buttons that page through the rest. The wheel scrolls it too.
func (f *Form) List(count, most int, row func(i int)) {
	d := f.dialog
	d.scroll = max(0, min(d.scroll, count-most))
	for i := d.scroll; i < min(count, d.scroll+most); i++ {
		row(i)
	}
	if count > most {
		box := f.Room(rowHeight - rowGap)
		half := box.Dx() / 2
		f.Add(Control{ID: "earlier", Text: "↑", Box: gfx.Box(0, box.Min.Y, half-1, box.Dy()), Off: d.scroll == 0, Do: func() { d.scroll -= most }})
		f.Add(Control{ID: "later", Text: "↓", Box: gfx.Box(half+1, box.Min.Y, half-1, box.Dy()), Off: d.scroll == count-most, Do: func() { d.scroll += most }})
	}
}

// Answer is a button at the foot of a dialog.
type Answer struct {
	Label string // a message ID
	Do    func()
}

// Answers ends a dialog with a row of buttons. The first is the one that Enter presses from a field.
func (f *Form) Answers(answers ...Answer) {
	if f.dialog.Complaint != "" {
		f.Note(f.dialog.Complaint, Red)
	}
	f.y += padding
	row := f.Room(rowHeight + rowGap)
	width := (row.Dx() + padding) / len(answers)
	f.dialog.accept = answers[0].Do
	for i, answer := range answers {
		c := Control{ID: answer.Label, Text: f.kit.Words.Text(answer.Label), Do: answer.Do, Box: gfx.Box(i*width, row.Min.Y, width-padding, row.Dy())}
		if i == 0 {
			c.Look = Primary
		}
		f.Add(c)
	}
}

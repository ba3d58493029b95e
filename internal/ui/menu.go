package ui

import (
	"cmp"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
)

// RowHeight is the height of a menu's item, in pixels.
const RowHeight = 17

// valueWidth is the room at the right of a row for a value and its arrows.
const valueWidth = 104

// Item is a row of a menu.
type Item struct {
	Label     string // a message ID
	Text      string // shown as it is, in place of a Label
	Help      string // the ID of a sentence that a dialog shows while the item is selected
	HelpValue string // fills that sentence in
	// Choose runs when the item is confirmed.
	Choose func()
	// Change, in place of Choose, steps a value by -1 or 1.
	Change func(by int)
	// DrawValue, if set, fills the right of the row.
	DrawValue func(box image.Rectangle, style text.Style)
	// ValueWidth is the room for that, in pixels, if it is not the usual.
	ValueWidth int
}

func (k *Kit) labelOf(item Item) string {
	if item.Label == "" {
		return item.Text
	}
	return k.Words.Text(item.Label)
}

// Menu is a column of items, which scrolls if they do not all fit.
type Menu struct {
	Choice
	items []Item
	box   image.Rectangle
	top   int // the first item in sight
	usual int // its width at the usual size of text
}

// NewMenu lays items out downwards in a box.
func NewMenu(box image.Rectangle, items ...Item) *Menu {
	menu := &Menu{items: items, box: box, usual: box.Dx(), Choice: Choice{Boxes: make([]image.Rectangle, len(items))}}
	menu.follow()
	return menu
}

// Items is the menu's rows.
func (m *Menu) Items() []Item { return m.items }

// Update works the menu.
func (m *Menu) Update(in input.Frame, play func(sound string)) {
	m.roll(in)
	chosen := m.Choice.Update(in, play)
	m.follow()
	item := m.items[m.Selected]
	switch {
	case item.Change == nil:
		if chosen {
			item.Choose()
		}
	case chosen && in.Clicked && in.Pointer.In(m.lowerHalf(m.Selected)):
		item.Change(-1)
	case chosen:
		item.Change(1)
	case in.Pressed.Has(input.MenuLeft):
		item.Change(-1)
		play(SoundMove)
	case in.Pressed.Has(input.MenuRight):
		item.Change(1)
		play(SoundMove)
	}
}

// valueBox keeps its share of a row that large text has widened.
func (m *Menu) valueBox(item int) image.Rectangle {
	row := m.Boxes[item]
	row.Min.X = row.Max.X - cmp.Or(m.items[item].ValueWidth, valueWidth)*row.Dx()/m.usual
	return row
}

// lowerHalf is the part of a row where a click steps its value down.
func (m *Menu) lowerHalf(item int) image.Rectangle {
	box := m.valueBox(item)
	box.Max.X -= box.Dx() / 2
	return box
}

// DrawMenu draws a menu.
func (k *Kit) DrawMenu(m *Menu) {
	m.follow()
	ScrollBar(k.Canvas, image.Pt(m.box.Max.X+1, m.box.Min.Y+1), m.box.Dy()-1, m.top, m.rows(), len(m.items))
	for i, item := range m.items {
		row, selected := m.Boxes[i], i == m.Selected
		if row.Empty() {
			continue
		}
		if selected {
			k.Highlight(row)
		}
		if item.DrawValue != nil {
			k.drawValueRow(item, row, m.valueBox(i), selected)
			continue
		}
		label := k.Label(k.Display, k.labelOf(item), inset(row, 14), Emphasis(selected).Aligned(text.Centre))
		if selected {
			k.Flank(label)
		}
	}
}

func (k *Kit) drawValueRow(item Item, row, value image.Rectangle, selected bool) {
	label := inset(row, 8)
	label.Max.X = value.Min.X
	k.Label(k.Display, k.labelOf(item), label, Emphasis(selected))
	item.DrawValue(inset(value, 14), Emphasis(selected).Aligned(text.Centre))
	if middle := row.Min.Y + RowHeight/2; selected && item.Change != nil {
		k.drawArrow(image.Pt(value.Min.X+7-k.bob(), middle), true)
		k.drawArrow(image.Pt(value.Max.X-7+k.bob(), middle), false)
	}
}

// Highlight draws the band behind whatever is selected.
func (k *Kit) Highlight(row image.Rectangle) {
	k.Canvas.Fill(gfx.Box(row.Min.X+1, row.Min.Y+1, row.Dx()-2, row.Dy()-1), dusk)
	k.Canvas.Fill(gfx.Box(row.Min.X, row.Min.Y+2, row.Dx(), row.Dy()-3), dusk)
}

// Meter draws a row of rising bars in the middle of a box, some of them lit.
func (k *Kit) Meter(box image.Rectangle, lit, bars int, color gfx.Color) {
	const pitch, tallest = 6, 11
	left, foot := box.Min.X+(box.Dx()-bars*pitch)/2+1, box.Min.Y+(box.Dy()+tallest)/2
	for i := range bars {
		if i == lit {
			color = slate
		}
		height := 2 + (tallest-2)*i/(bars-1)
		bar := gfx.Box(left+i*pitch, foot-height, pitch-2, height)
		k.Canvas.Fill(bar.Inset(-1), Void)
		k.Canvas.Fill(bar, color)
	}
}

// inset narrows a box by a margin on its left and right.
func inset(box image.Rectangle, margin int) image.Rectangle {
	box.Min.X += margin
	box.Max.X -= margin
	return box
}

// Onward draws the value of a row that opens another menu: an arrow.
func (k *Kit) Onward(box image.Rectangle, style text.Style) {
	centre := box.Min.Add(box.Size().Div(2))
	k.Canvas.Draw(k.arrow, centre.Sub(k.arrow.Size.Div(2)), gfx.Style{Tint: style.Color})
}

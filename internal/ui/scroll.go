package ui

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
)

// scrollBarWidth is in pixels. The bar stands in a dialog's margin.
const scrollBarWidth = 2

func (m *Menu) rows() int { return min(len(m.items), m.box.Dy()/RowHeight) }

// follow scrolls just enough to show the selection. An item out of sight has an empty box.
func (m *Menu) follow() {
	m.top = min(max(m.top, m.Selected-m.rows()+1), m.Selected)

	for i := range m.Boxes {
		m.Boxes[i] = image.Rectangle{}
		if row := i - m.top; row >= 0 && row < m.rows() {
			m.Boxes[i] = gfx.Box(m.box.Min.X, m.box.Min.Y+row*RowHeight, m.box.Dx(), RowHeight)
		}
	}
}

// roll scrolls by the mouse's wheel, or by a page for a click on the scroll bar.
func (m *Menu) roll(in input.Frame) {
	by := -in.Wheel
	if in.Clicked && in.Pointer.In(gfx.Box(m.box.Max.X, m.box.Min.Y, dialogMargin, m.box.Dy())) {
		if by = m.rows(); in.Pointer.Y < m.box.Min.Y+m.box.Dy()/2 {
			by = -by
		}
	}
	if by != 0 {
		m.top = min(max(m.top+by, 0), len(m.items)-m.rows())
		m.Selected = min(max(m.Selected, m.top), m.top+m.rows()-1)
	}
}

func (k *Kit) drawScrollBar(m *Menu) {
	if m.rows() == len(m.items) {
		return
	}
	x, top, length := m.box.Max.X+1, m.box.Min.Y+1, m.box.Dy()-1
	from, to := length*m.top/len(m.items), length*(m.top+m.rows())/len(m.items)
	k.Canvas.Fill(gfx.Box(x, top, scrollBarWidth, length), slate)
	k.Canvas.Fill(gfx.Box(x, top+from, scrollBarWidth, to-from), gold)
}

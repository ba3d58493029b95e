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
	m.top = min(max(m.top, m.Selected-m.rows()+1), m.Selected, len(m.items)-m.rows())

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

// ScrollBar shows, from a point downwards, which part of a list is in sight. It draws nothing if all is.
func ScrollBar(canvas *gfx.Canvas, at image.Point, length, first, shown, all int) {
	if shown == all {
		return
	}
	from, to := length*first/all, length*(first+shown)/all
	canvas.Fill(gfx.Box(at.X, at.Y, scrollBarWidth, length), slate)
	canvas.Fill(gfx.Box(at.X, at.Y+from, scrollBarWidth, to-from), gold)
}

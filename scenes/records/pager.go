package records

import (
	"fmt"
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// pager numbers the pages of a sheet that large text has made too long for one. It stands left of the heading.
type pager struct{ labels []string }

func newPager(items, onAPage int) (p pager) {
	pages := (items + onAPage - 1) / onAPage
	for page := range pages {
		p.labels = append(p.labels, fmt.Sprintf("%d/%d", page+1, pages))
	}
	return p
}

func pagerBox() image.Rectangle { return gfx.Box(inside().Min.X, inside().Min.Y-26, 56, 18) }

// turned is the pages by which the mouse asks to turn.
func (p pager) turned(in input.Frame) int {
	switch box := pagerBox(); {
	case len(p.labels) == 1:
		return 0
	case !in.Clicked || !in.Pointer.In(box):
		return -in.Wheel
	case in.Pointer.X < box.Min.X+box.Dx()/2:
		return -1
	}
	return 1
}

func (p pager) draw(kit *ui.Kit, page int) {
	if len(p.labels) > 1 {
		kit.Steppers(kit.Label(kit.Display, p.labels[page], pagerBox(), ui.Plain().Aligned(text.Centre)))
	}
}

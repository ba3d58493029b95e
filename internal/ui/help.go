package ui

import (
	"slices"

	"threeroads/internal/gfx"
)

// helpHeight is the room for help, in pixels: two lines, or three large ones.
func (k *Kit) helpHeight() int {
	const margins = 5
	if k.Body.Large() {
		return 3*k.Body.LineHeight + margins
	}
	return 2*k.Body.LineHeight + margins
}

func (d *Dialog) hasHelp() bool {
	return slices.ContainsFunc(d.items, func(item Item) bool { return item.Help != "" })
}

func (k *Kit) drawHelp(d *Dialog) {
	if !d.hasHelp() {
		return
	}
	well := gfx.Box(d.box.Min.X-2, d.box.Max.Y+4, d.box.Dx()+4, k.helpHeight()-2)
	k.Canvas.Fill(well, Void.Alpha(0.6))
	k.Canvas.Fill(gfx.Box(well.Min.X, well.Min.Y, well.Dx(), 1), slate)
	if item := d.items[d.Selected]; item.Help != "" {
		well.Min.Y += 2
		k.Paragraph(k.Words.With(item.Help, item.HelpValue), inset(well, 6))
	}
}

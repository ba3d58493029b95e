package ui

import (
	"slices"

	"threeroads/internal/gfx"
)

// The room for help, in pixels: two lines, or three large ones.
const (
	helpHeight      = 31
	largeHelpHeight = 66
)

func (d *Dialog) hasHelp() bool {
	return slices.ContainsFunc(d.items, func(item Item) bool { return item.Help != "" })
}

func (k *Kit) drawHelp(d *Dialog) {
	if !d.hasHelp() {
		return
	}
	well, shade := gfx.Box(d.box.Min.X-2, d.box.Max.Y+4, d.box.Dx()+4, helpHeight-2), 0.6
	if d.largeHelp {
		well, shade = gfx.Box(0, gfx.Height-PromptHeight-largeHelpHeight, gfx.Width, largeHelpHeight), 0.9
	}
	k.Canvas.Fill(well, Void.Alpha(shade))
	k.Canvas.Fill(gfx.Box(well.Min.X, well.Min.Y, well.Dx(), 1), slate)
	if item := d.items[d.Selected]; item.Help != "" {
		well.Min.Y += 2
		k.Paragraph(k.Words.With(item.Help, item.HelpValue), inset(well, 6))
	}
}

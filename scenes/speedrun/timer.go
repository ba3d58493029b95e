// Package speedrun draws a speedrunner's tools over play: the timer with its splits, and the input display.
package speedrun

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/split"
	"threeroads/internal/ui"
	"threeroads/scenes/view/hud"
)

const (
	shownSplits = 4 // the latest
	// In pixels. The timer is at the left, below what any world's HUD has there.
	left, top, padding = 6, 90, 3
)

func backing() gfx.Color { return gfx.RGB(0x0d0b1a).Alpha(0.6) }

// DrawTimer draws a run's time and, under it, its latest splits: how far ahead of the best run
// or behind it each was, by sign as well as colour, or the plain time where the best has no such split.
func DrawTimer(kit *ui.Kit, ticks int, splits, best split.Splits) {
	first := max(0, len(splits)-shownSplits)
	width, rowHeight := kit.Display.Grow(74), kit.Display.Height+4
	row := gfx.Box(left+padding, top+padding, width, rowHeight)
	kit.Canvas.Fill(gfx.Box(row.Min.X, row.Min.Y, width, (1+len(splits)-first)*rowHeight).Inset(-padding), backing())
	kit.Time(ticks, row, hud.Gold().Aligned(text.Right))
	for i, each := range splits[first:] {
		row = row.Add(image.Pt(0, rowHeight))
		at := row.Min.Add(image.Pt(0, (rowHeight-kit.Display.Height)/2))
		if each.Object == split.Finish {
			kit.Display.Draw(kit.Canvas, kit.Words.Text("speedrun.finish"), at, hud.Plain())
		} else {
			kit.Display.DrawNumber(kit.Canvas, first+i+1, 1, at, hud.Plain())
		}
		if bestTicks, compared := best.TimeAt(each); compared {
			drawGap(kit, each.Ticks-bestTicks, row)
		} else {
			kit.Time(each.Ticks, row, hud.Plain().Aligned(text.Right))
		}
	}
}

func drawGap(kit *ui.Kit, ticks int, row image.Rectangle) {
	sign, style := "+", text.Style{Color: gfx.RGB(0xff9a8a), Edge: hud.Plain().Edge, Align: text.Right}
	if ticks <= 0 {
		sign, style.Color, ticks = "-", gfx.RGB(0x9cf0a8), -ticks
	}
	drawn := kit.Time(ticks, row, style)
	kit.Display.Draw(kit.Canvas, sign, image.Pt(drawn.Min.X-1, drawn.Min.Y), style)
}

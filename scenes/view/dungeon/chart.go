package dungeon

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/ui"
	"threeroads/scenes/view"
)

const (
	chartScale            = 4    // the most pixels to a cell
	legendIcon, legendGap = 7, 3 // pixels
)

// legend names the chart's icons, by kind, and then the colours that do not explain themselves.
var legend = [...]struct {
	name, kind string
	color      uint32
}{
	{name: "map.you", kind: "hero"}, {name: "map.stairs", kind: "stairs"}, {name: "map.chest", kind: "chest"},
	{name: "map.lock", kind: "door_locked"}, {name: "map.gate", kind: "door_shutter"},
	{name: "map.safe", color: safeColor}, {name: "map.unexplored", color: onwardColor},
}

// DrawChart draws all that has been explored as large as it fits or, if it cannot fit, the part round the hero.
func (x *extras) DrawChart(f *view.Frame, box image.Rectangle) {
	x.explore(f)
	box.Min.Y = x.drawLegend(f, box)
	known := x.explored.bounds
	scale, centre := min(chartScale, box.Dx()/max(1, known.Dx()), box.Dy()/max(1, known.Dy())), known.Min.Add(known.Max).Div(2)
	if scale == 0 {
		scale, centre = 1, heroCell(f)
	}
	p := project(box, centre, scale)
	x.drawCells(f, p, 1)
	for a := range f.Game.World.Actors(things) {
		if at, shown := x.placeOf(a, p); shown {
			icon := x.icons[a.Stats.Name]
			f.Canvas.Draw(icon, at.Sub(icon.Size.Div(2)), gfx.Style{})
		}
	}
}

// drawLegend fills as many lines as it needs from the top of a box, and returns the row below them.
func (x *extras) drawLegend(f *view.Frame, box image.Rectangle) (below int) {
	font, pen := f.HUD.Body, box.Min
	for _, entry := range legend {
		name := f.Words.Text(entry.name)
		width := legendIcon + legendGap + font.Width(name)
		if pen.X+width > box.Max.X {
			pen = image.Pt(box.Min.X, pen.Y+font.LineHeight)
		}
		spot := gfx.Box(pen.X, pen.Y+(font.Height-legendIcon)/2, legendIcon, legendIcon)
		if icon := x.icons[entry.kind]; icon != nil {
			f.Canvas.Draw(icon, spot.Min, gfx.Style{})
		} else {
			f.Canvas.Fill(spot.Inset(1), gfx.RGB(entry.color))
		}
		font.Draw(f.Canvas, name, pen.Add(image.Pt(legendIcon+legendGap, 0)), ui.Quiet())
		pen.X += width + 3*legendGap
	}
	return pen.Y + font.LineHeight + legendGap
}

package meter

import (
	"image"
	"time"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/ui"
)

// The panels, in pixels.
const (
	margin, top  = 4, 30 // under the HUD
	padding      = 3
	graphHeight  = 40
	systemsWidth = 124
)

const (
	budget    = time.Second / 60
	graphTime = 2 * budget // at the graph's top
)

var (
	updateColour = gfx.RGB(0xf7bd3f)
	drawColour   = gfx.RGB(0x5fcde4)
	waitColour   = gfx.RGB(0x8090a8)
	lateColour   = gfx.RGB(0xd84044)
	backing      = ui.Void.Alpha(0.8)
)

// Counts is how much there was in a frame.
type Counts struct {
	Entities int
	Drawn    gfx.Tally
}

// DrawFrames draws the graph of the last two seconds, their mean times, and the counts.
func (m *Meter) DrawFrames(kit *ui.Kit, counts Counts) {
	var sum Frame
	for _, frame := range m.frames {
		sum = Frame{sum.Update + frame.Update, sum.Draw + frame.Draw, sum.Whole + frame.Whole}
	}
	mean := func(total time.Duration) int { return int(total.Microseconds()) / framesKept }
	rows := [...]struct {
		id     string
		number int
		colour gfx.Color
	}{
		{"meter.frame", mean(sum.Whole), waitColour}, {"meter.update", mean(sum.Update), updateColour}, {"meter.draw", mean(sum.Draw), drawColour},
		{"meter.entities", counts.Entities, gfx.White()}, {"meter.calls", counts.Drawn.Calls, gfx.White()}, {"meter.quads", counts.Drawn.Quads, gfx.White()},
	}
	graph := gfx.Box(margin+padding, top+padding, framesKept, graphHeight)
	kit.Canvas.Fill(gfx.Box(graph.Min.X, graph.Min.Y, framesKept, graphHeight+padding+len(rows)*rowHeight(kit)).Inset(-padding), backing)
	m.drawGraph(kit.Canvas, graph)
	for i, row := range rows {
		drawRow(kit, kit.Words.Text(row.id), row.number, image.Pt(graph.Min.X, graph.Max.Y+padding+i*rowHeight(kit)), framesKept, row.colour)
	}
}

func (m *Meter) drawGraph(c *gfx.Canvas, box image.Rectangle) {
	for i := range framesKept {
		frame := m.frames[(m.next+i)%framesKept]
		bar := func(d time.Duration, colour gfx.Color) {
			height := int(min(d, graphTime) * graphHeight / graphTime)
			c.Fill(gfx.Box(box.Min.X+i, box.Max.Y-height, 1, height), colour)
		}
		if frame.Whole > budget*3/2 {
			bar(frame.Whole, lateColour)
		} else {
			bar(frame.Whole, waitColour.Alpha(0.5))
		}
		bar(frame.Update+frame.Draw, drawColour)
		bar(frame.Update, updateColour)
	}
	c.Fill(gfx.Box(box.Min.X, box.Max.Y-int(budget*graphHeight/graphTime), box.Dx(), 1), gfx.White().Alpha(0.6))
}

// DrawSystems lists each system's mean time a tick, dearest first, in as many columns as that takes.
func (m *Meter) DrawSystems(kit *ui.Kit) {
	perColumn := (gfx.Height-top-margin-2*padding)/rowHeight(kit) - 1
	columns := (len(m.systems) + perColumn - 1) / perColumn
	for column := range columns {
		listed := m.systems[column*perColumn : min((column+1)*perColumn, len(m.systems))]
		at := image.Pt(gfx.Width-margin+padding-(columns-column)*(systemsWidth+2*padding), top+padding)
		kit.Canvas.Fill(gfx.Box(at.X, at.Y, systemsWidth, (len(listed)+1)*rowHeight(kit)).Inset(-padding), backing)
		kit.Display.Draw(kit.Canvas, kit.Words.Text("meter.systems"), at, text.Style{Color: updateColour})
		for _, s := range listed {
			at.Y += rowHeight(kit)
			drawRow(kit, s.name, int(s.mean.Nanoseconds()), at, systemsWidth, gfx.White())
		}
	}
}

func rowHeight(kit *ui.Kit) int { return kit.Display.Height + 2 }

func drawRow(kit *ui.Kit, label string, number int, at image.Point, width int, colour gfx.Color) {
	figure := kit.Display.DrawNumber(kit.Canvas, number, 1, at.Add(image.Pt(width, 0)), text.Style{Color: colour, Align: text.Right})
	label, _ = kit.Display.Break(label, figure.Min.X-at.X-padding)
	kit.Display.Draw(kit.Canvas, label, at, text.Style{Color: colour})
}

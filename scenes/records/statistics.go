package records

import (
	"fmt"
	"strconv"

	"threeroads/internal/clock"
	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

// Statistics lists the playing profile's totals, in two columns.
type Statistics struct {
	sheet
	labels, values []string
}

// NewStatistics reads the totals as they stand.
func NewStatistics(host Host, feats []*feat.Feat) *Statistics {
	s := &Statistics{sheet: newSheet(host, "statistics.name")}
	for _, f := range feats {
		total := f.Progress(host.Store)
		value := strconv.Itoa(total)
		if seconds := total / clock.TicksPerSecond; f.IsTime() {
			value = fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
		}
		s.labels, s.values = append(s.labels, "statistic."+f.Name), append(s.values, value)
	}
	return s
}

// Update takes a frame's presses. With nothing to choose, confirming or clicking leaves too.
func (s *Statistics) Update(in input.Frame) {
	if in.Clicked || in.Pressed.Has(input.Confirm) {
		in.Pressed = input.Back
	}
	s.left(in)
}

// Draw covers the screen.
func (s *Statistics) Draw(fraction float64) {
	const gap, margin = 12, 5
	kit, room, rows := s.Kit, inside(), (len(s.labels)+1)/2
	width, height := (room.Dx()-gap)/2, room.Dy()/rows
	s.drawPanel(fraction)
	for i, label := range s.labels {
		row := gfx.Box(room.Min.X+i/rows*(width+gap), room.Min.Y+2+i%rows*height, width, height)
		if i%rows%2 == 0 {
			kit.Canvas.Fill(row, stripe())
		}
		row.Min.X, row.Max.X = row.Min.X+margin, row.Max.X-margin
		row.Max.X = kit.Label(kit.Display, s.values[i], row, ui.Emphasis(s.values[i] != "0").Aligned(text.Right)).Min.X
		kit.Label(kit.Body, kit.Words.Text(label), row, ui.Quiet())
	}
	kit.Footer(s.prompts)
}

// stripe shades every other row of a table.
func stripe() gfx.Color { return ui.Faint().Color.Alpha(0.1) }

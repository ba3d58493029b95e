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

// Statistics lists the playing profile's totals: in two columns or, with large text, in one of several pages.
type Statistics struct {
	sheet
	labels, values []string
	rows, columns  int // of a page
	pager          pager
	page           int
}

// NewStatistics reads the totals as they stand.
func NewStatistics(host Host, feats []*feat.Feat) *Statistics {
	s := &Statistics{sheet: newSheet(host, "statistics.name"), rows: (len(feats) + 1) / 2, columns: 2}
	if host.Kit.Body.Large() {
		s.rows, s.columns = inside().Dy()/(host.Kit.Body.LineHeight+1), 1
		s.prompts = append([]ui.Prompt{ui.NewPrompt("prompt.change", input.MenuLeft, input.MenuRight)}, s.prompts...)
	}
	s.pager = newPager(len(feats), s.rows*s.columns)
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
	if by := sideways(in) + s.pager.turned(in); by != 0 && len(s.pager.labels) > 1 {
		s.page = gfx.Wrap(s.page+by, len(s.pager.labels))
		s.Kit.Play(ui.SoundMove)
	} else if in.Clicked || in.Pressed.Has(input.Confirm) {
		in.Pressed = input.Back
	}
	s.left(in)
}

// Draw covers the screen.
func (s *Statistics) Draw(fraction float64) {
	const gap, margin = 12, 5
	kit, room, rows := s.Kit, inside(), s.rows
	width, height := (room.Dx()+gap)/s.columns-gap, room.Dy()/rows
	s.drawPanel(fraction)
	s.pager.draw(kit, s.page)
	first := s.page * rows * s.columns
	for i, label := range s.labels[first:min(len(s.labels), first+rows*s.columns)] {
		value := s.values[first+i]
		row := gfx.Box(room.Min.X+i/rows*(width+gap), room.Min.Y+2+i%rows*height, width, height)
		if i%rows%2 == 0 {
			kit.Canvas.Fill(row, stripe())
		}
		row.Min.X, row.Max.X = row.Min.X+margin, row.Max.X-margin
		row.Max.X = kit.Label(kit.Display, value, row, ui.Emphasis(value != "0").Aligned(text.Right)).Min.X
		kit.Label(kit.Body, kit.Words.Text(label), row, ui.Quiet())
	}
	kit.Footer(s.prompts)
}

// stripe shades every other row of a table.
func stripe() gfx.Color { return ui.Faint().Color.Alpha(0.1) }

package records

import (
	"fmt"
	"image"

	"threeroads/internal/feat"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/ui"
)

const cellHeight = badgeSize + 4 // pixels

// Achievements shows each achievement with its progress, and explains the one selected.
type Achievements struct {
	sheet
	cells  []cell
	choice ui.Choice
	tally  string // how many are earned
	pager  pager

	rows, columns int // of a page, which is filled a column at a time
}

type cell struct {
	badge
	progress, goal int
	count          string
}

// NewAchievements reads the playing profile's progress.
func NewAchievements(host Host, feats []*feat.Feat) (*Achievements, error) {
	a := &Achievements{sheet: newSheet(host, "achievements.name", ui.NewPrompt("prompt.choose", input.MenuUp, input.MenuDown, input.MenuLeft, input.MenuRight))}
	if a.rows, a.columns = 5, 3; host.Kit.Body.Large() {
		a.rows, a.columns = 4, 2
	}
	a.pager, a.choice.Boxes = newPager(len(feats), a.pageSize()), make([]image.Rectangle, len(feats))
	earned := 0
	for _, f := range feats {
		b, err := newBadge(host.Kit, f)
		if err != nil {
			return nil, err
		}
		if f.Earned(host.Store) {
			earned++
		}
		progress := min(f.Progress(host.Store), f.Goal)
		a.cells = append(a.cells, cell{b, progress, f.Goal, fmt.Sprintf("%d/%d", progress, f.Goal)})
	}
	a.tally = fmt.Sprintf("%d/%d", earned, len(feats))
	a.follow()
	return a, nil
}

func (a *Achievements) pageSize() int { return a.rows * a.columns }
func (a *Achievements) page() int     { return a.choice.Selected / a.pageSize() }

// follow lays out the selection's page. A cell on another has an empty box.
func (a *Achievements) follow() {
	room := inside()
	width := room.Dx() / a.columns
	for i := range a.choice.Boxes {
		if a.choice.Boxes[i] = (image.Rectangle{}); i/a.pageSize() == a.page() {
			a.choice.Boxes[i] = gfx.Box(room.Min.X+i/a.rows%a.columns*width, room.Min.Y+i%a.rows*cellHeight, width, cellHeight)
		}
	}
}

// Update takes a frame's presses.
func (a *Achievements) Update(in input.Frame) {
	if a.left(in) {
		return
	}
	if by := sideways(in) + a.pager.turned(in)*a.columns; by != 0 {
		a.choice.Selected = gfx.Wrap(a.choice.Selected+by*a.rows, len(a.cells))
		a.Kit.Play(ui.SoundMove)
	}
	a.choice.Update(in, a.Kit.Play)
	a.follow()
}

// sideways is -1 for a press of left, 1 for right, and otherwise 0.
func sideways(in input.Frame) int {
	switch {
	case in.Pressed.Has(input.MenuLeft):
		return -1
	case in.Pressed.Has(input.MenuRight):
		return 1
	}
	return 0
}

// Draw covers the screen.
func (a *Achievements) Draw(fraction float64) {
	kit, room := a.Kit, inside()
	a.drawPanel(fraction)
	kit.Label(kit.Display, a.tally, gfx.Box(room.Min.X, room.Min.Y-24, room.Dx()-4, 14), ui.Plain().Aligned(text.Right))
	kit.Highlight(a.choice.Boxes[a.choice.Selected])
	a.pager.draw(kit, a.page())
	for i, box := range a.choice.Boxes {
		if !box.Empty() {
			a.drawCell(&a.cells[i], box.Inset(2))
		}
	}
	room.Min.Y += a.rows*cellHeight + 4
	kit.Rule(room)
	room.Min.Y += 4
	kit.Paragraph(kit.Words.Text(a.cells[a.choice.Selected].about), room)
	kit.Footer(a.prompts)
}

func (a *Achievements) drawCell(c *cell, box image.Rectangle) {
	kit, earned := a.Kit, c.progress == c.goal
	c.draw(kit, box.Min, earned)
	line := image.Rect(box.Min.X+badgeSize+4, box.Min.Y+10-kit.Display.Height, box.Max.X, box.Min.Y+23-kit.Display.Height)
	kit.Label(kit.Display, kit.Words.Text(c.name), line, ui.Emphasis(earned))
	line = line.Add(image.Pt(0, kit.Display.Height+6))
	line.Max.X -= 3
	count := kit.Label(kit.Body, c.count, line, ui.Quiet().Aligned(text.Right))
	color := gfx.RGB(0x66bce4)
	if earned {
		color = ui.Gold().Lower
	}
	a.HUD.Bar(image.Rect(line.Min.X+1, line.Min.Y+6, count.Min.X-5, line.Min.Y+9), c.progress, c.goal, color)
}

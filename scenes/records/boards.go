package records

import (
	"image"

	"threeroads/internal/gfx"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// Pick is a run that the player has chosen, to watch or to race.
type Pick struct {
	Name   string
	Replay *replay.Replay
	Level  *level.Level           // as it is shipped now, or nil
	Behind func(fraction float64) // draws the board, for a menu to go over
}

// Boards shows one page of one leaderboard at a time.
type Boards struct {
	sheet
	subjects []Subject
	offer    func(Pick)

	subject, key, page int
	order              store.Order

	lines  []line
	choice ui.Choice
	empty  bool // the page has no runs
	more   bool // there is a page after it
}

// line is a row of the screen that can be selected.
type line struct {
	box    image.Rectangle
	draw   func(box image.Rectangle, selected bool)
	change func(by int) // for left and right
	choose func()       // nil if confirming or clicking changes it too
}

// NewBoards opens on the first of the subjects, to which it adds every board in the store.
func NewBoards(host Host, subjects []Subject, offer func(Pick)) *Boards {
	stored, err := host.Store.Boards()
	host.CouldRead(err)
	b := &Boards{subjects: withStored(subjects, stored), order: subjects[0].Order, offer: offer}
	b.sheet = newSheet(host, "boards.name",
		ui.ChoosePrompt(),
		ui.NewPrompt("prompt.change", input.MenuLeft, input.MenuRight),
		ui.ConfirmPrompt())
	b.avoidEmptyOrder()
	b.load()
	return b
}

// Update takes a frame's presses.
func (b *Boards) Update(in input.Frame) {
	if b.left(in) {
		return
	}
	chosen, by := b.choice.Update(in, b.Kit.Play), sideways(in)
	switch selected := b.lines[b.choice.Selected]; {
	case chosen && selected.choose != nil:
		selected.choose()
	case chosen && in.Clicked && in.Pointer.X < gfx.Width/2:
		b.change(selected, -1)
	case chosen:
		b.change(selected, 1)
	case by != 0:
		b.Kit.Play(ui.SoundMove)
		b.change(selected, by)
	}
}

// change leaves the selection at the same place on the screen, or the nearest above it.
func (b *Boards) change(selected line, by int) {
	selected.change(by)
	b.load()
	for i, l := range b.lines {
		if l.box.Min.Y <= selected.box.Min.Y {
			b.choice.Selected = i
		}
	}
}

func (b *Boards) changeLevel(by int) {
	b.subject = gfx.Wrap(b.subject+by, len(b.subjects))
	b.key, b.page, b.order = 0, 0, b.subjects[b.subject].Order
	b.avoidEmptyOrder()
}

func (b *Boards) changeKey(by int) {
	b.key, b.page = gfx.Wrap(b.key+by, len(b.subjects[b.subject].Keys)), 0
	b.avoidEmptyOrder()
}

// avoidEmptyOrder turns to the scores of a board that has runs but no win, since only a win is ranked by time.
func (b *Boards) avoidEmptyOrder() {
	hasRuns := func(order store.Order) bool {
		runs, err := b.Store.Page(b.subjects[b.subject].Keys[b.key], order, 0, 1)
		return b.CouldRead(err) && len(runs) > 0
	}
	if !hasRuns(b.order) && hasRuns(store.ByScore) {
		b.order = store.ByScore
	}
}

func (b *Boards) changeOrder(int) {
	b.page = 0
	if b.order == store.ByScore {
		b.order = store.ByTime
	} else {
		b.order = store.ByScore
	}
}

func (b *Boards) changePage(by int) {
	if by < 0 || b.more {
		b.page = max(0, b.page+by)
	}
}

// Draw covers the screen.
func (b *Boards) Draw(fraction float64) {
	b.drawTable(fraction)
	b.Kit.Footer(b.prompts)
}

func (b *Boards) drawTable(fraction float64) {
	kit := b.Kit
	b.drawPanel(fraction)
	kit.Rule(b.rowAt(b.keptRow()).Sub(image.Pt(0, 3)))
	kit.Highlight(b.lines[b.choice.Selected].box)
	for i, l := range b.lines {
		l.draw(l.box, i == b.choice.Selected)
	}
	if b.empty {
		kit.Paragraph(kit.Words.Text("boards.empty"), b.rowAt(firstRunRow).Union(b.rowAt(b.pagerRow())))
	}
}

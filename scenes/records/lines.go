package records

import (
	"image"
	"strconv"
	"time"

	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// The rows of the screen, from the top. A page of runs follows them.
const (
	levelRow = iota
	keyRow
	headerRow
	firstRunRow
)

func (b *Boards) pageSize() int {
	if b.Kit.Body.Large() {
		return 6
	}
	return 8
}

func (b *Boards) pagerRow() int { return firstRunRow + b.pageSize() }

// keptRow has the player's best, and the next the proof. They stay as the pages turn.
func (b *Boards) keptRow() int { return b.pagerRow() + 1 }

func (b *Boards) rowAt(row int) image.Rectangle {
	height := (inside().Dy() - 7) / (b.keptRow() + 2)
	top := inside().Min.Y + row*height
	if row >= headerRow {
		top += 2
	}
	if row >= b.keptRow() {
		top += 5
	}
	return gfx.Box(inside().Min.X, top, inside().Dx(), height)
}

// cells is the text of a row of the table.
type cells struct{ place, name, score, time, date string }

// load reads the page from the store, and lays its lines out.
func (b *Boards) load() {
	subject, words := &b.subjects[b.subject], b.Kit.Words
	key, pageSize := subject.Keys[b.key], b.pageSize()
	runs, err := b.Store.Page(key, b.order, b.page*pageSize, pageSize+1)
	b.CouldRead(err)
	b.empty, b.more = len(runs) == 0, len(runs) > pageSize
	b.lines = []line{
		b.selector(levelRow, b.Kit.Display, subject.title(words), true, b.changeLevel),
		b.selector(keyRow, b.Kit.Body, subject.describe(key, words), len(subject.Keys) > 1, b.changeKey),
		{box: b.rowAt(headerRow), draw: b.drawHeader, change: b.changeOrder},
	}
	for i, run := range runs[:min(len(runs), pageSize)] {
		b.addRun(firstRunRow+i, b.page*pageSize+i+1, run.Name, run)
	}
	if b.more || b.page > 0 {
		b.lines = append(b.lines, b.selector(b.pagerRow(), b.Kit.Body, words.With("boards.page", strconv.Itoa(b.page+1)), true, b.changePage))
	}
	if own, err := b.Store.OwnBest(key, b.order); b.CouldRead(err) && own != nil {
		place, err := b.Store.Place(*own, b.order)
		b.CouldRead(err)
		b.addRun(b.keptRow(), place, words.Text("ghost.best"), *own)
	}
	if subject.Level != nil {
		b.addProof()
	}
	b.choice.Boxes = nil
	for _, l := range b.lines {
		b.choice.Boxes = append(b.choice.Boxes, l.box)
	}
}

// selector is a line of text, between arrows if it has other values.
func (b *Boards) selector(row int, font *text.Font, label string, arrows bool, change func(int)) line {
	return line{box: b.rowAt(row), change: change, draw: func(box image.Rectangle, selected bool) {
		if drawn := b.Kit.Label(font, label, box, ui.Emphasis(selected).Aligned(text.Centre)); arrows {
			b.Kit.Steppers(image.Rect(drawn.Min.X, box.Min.Y, drawn.Max.X, box.Max.Y))
		}
	}}
}

func (b *Boards) addRun(row, place int, name string, run store.Run) {
	date := run.Played.Time().Format(time.DateOnly)
	b.addEntry(row, cells{strconv.Itoa(place), name, strconv.Itoa(run.Score), ui.FormatTime(run.Ticks), date},
		run.Profile == b.Store.Profile().ID, func() (*replay.Replay, error) { return b.Store.Replay(run) })
}

func (b *Boards) addProof() {
	if proof, err := replay.Proof(b.subjects[b.subject].Level); b.CouldRead(err) {
		row := cells{name: b.Kit.Words.Text("ghost.proof"), score: strconv.Itoa(proof.Result.Score), time: ui.FormatTime(proof.Result.Ticks)}
		b.addEntry(b.keptRow()+1, row, false, func() (*replay.Replay, error) { return proof, nil })
	}
}

// addEntry adds a run that can be picked. The playing profile's own are in gold.
func (b *Boards) addEntry(row int, entry cells, own bool, load func() (*replay.Replay, error)) {
	draw := func(box image.Rectangle, selected bool) {
		if !selected && row < b.pagerRow() && row%2 == 1 {
			b.Kit.Canvas.Fill(box, stripe())
		}
		style := ui.Emphasis(own)
		b.drawCells(b.Kit.Display, entry, box, style, style, style)
	}
	choose := func() {
		if recorded, err := load(); b.CouldRead(err) {
			b.offer(Pick{entry.name, recorded, b.subjects[b.subject].Level, b.drawTable})
		}
	}
	b.lines = append(b.lines, line{b.rowAt(row), draw, b.changePage, choose})
}

// drawHeader points at the column that the board is sorted by.
func (b *Boards) drawHeader(box image.Rectangle, _ bool) {
	words, styles := b.Kit.Words, [...]text.Style{store.ByScore: ui.Faint(), store.ByTime: ui.Faint()}
	styles[b.order].Color = ui.Gold().Lower
	header := cells{"", words.Text("boards.player"), words.Text("results.score"), words.Text("results.time"), words.Text("boards.date")}
	drawn := b.drawCells(b.Kit.Body, header, box, ui.Faint(), styles[store.ByScore], styles[store.ByTime])[b.order]
	b.Kit.Steppers(image.Rect(drawn.Min.X, box.Min.Y, drawn.Max.X, box.Max.Y))
}

// drawCells returns where it drew the two figures that a board can be sorted by.
func (b *Boards) drawCells(font *text.Font, row cells, box image.Rectangle, style, score, time text.Style) [2]image.Rectangle {
	kit := b.Kit
	column := func(from, to int) image.Rectangle {
		return image.Rect(box.Min.X+from, box.Min.Y+1, box.Min.X+to, box.Max.Y)
	}
	kit.Label(font, row.place, column(0, 32), style.Aligned(text.Right))
	kit.Label(font, row.name, column(38, 230), style)
	kit.Label(font, row.date, column(362, 446), ui.Faint().Aligned(text.Right))
	return [...]image.Rectangle{
		store.ByScore: kit.Label(font, row.score, column(180, 284), score.Aligned(text.Right)),
		store.ByTime:  kit.Label(font, row.time, column(286, 352), time.Aligned(text.Right)),
	}
}

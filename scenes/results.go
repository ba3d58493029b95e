package scenes

import (
	"cmp"
	"image"
	"strconv"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/gfx"
	"threeroads/internal/gfx/text"
	"threeroads/internal/input"
	"threeroads/internal/level"
	"threeroads/internal/ui"
)

const (
	// deafTicks is how long the results ignore the buttons that play shares with menus: one may be a jump that came too late.
	deafTicks    = 20
	figureHeight = 14 // pixels
)

// results says how a run went, while the world goes on behind.
type results struct {
	*overlay
	play    *play
	figures []figure
	age     int
}

// figure is a line of the results.
type figure struct {
	label, value string
	bettered     bool
}

func (p *play) showResults() {
	a, result := p.app, p.run.game.Result()
	won, heading := result.Outcome == components.Won, "results.lost"
	if won && p.story != nil && p.level().World == level.Horde {
		a.showEnding()
		return
	}
	var items []ui.Item
	if won {
		heading, items = "results.won", p.onward()
	}
	heading, items = cmp.Or(p.verdict(), heading), append(items, p.rewindItems()...)
	if p.run.game.World.Resumable() {
		items = append(items, ui.Item{Label: "templar.resume", Choose: p.resume})
	}
	items = append(items,
		ui.Item{Label: "results.retry", Choose: p.restart},
		p.exit(),
		ui.Item{Label: "pause.quit", Choose: a.quit},
	)
	r := &results{play: p, figures: p.figures()}
	if p.retry.ready() {
		r.age = deafTicks
	}
	r.overlay = a.newOverlay(p.drawWorld, ui.Layout{Width: 228, Heading: heading, Room: len(r.figures)*figureHeight + 10}, items...)
	r.dialog.Grim, r.dialog.Back = !won && p.verdict() == "", p.leave
	r.dialog.Prompts = []ui.Prompt{confirmPrompt(), restartPrompt(), ui.NewPrompt(p.exit().Label, input.Back)}
	a.show(r)
}

func (p *play) figures() []figure {
	result, before, after := p.run.game.Result(), p.record.before, p.record.after
	figures := []figure{
		{label: "results.score", value: strconv.Itoa(result.Score)},
		{label: "results.time", value: ui.FormatTime(result.Ticks)},
		{label: "results.coins", value: strconv.Itoa(result.Coins)},
	}
	figures = append(figures, p.findings()...)
	figures = append(figures, p.prizeFigures()...)
	figures = append(figures, p.rankFigures()...)
	figures = append(figures, p.assistFigures()...)
	figures = append(figures, figure{"results.best", strconv.Itoa(after.Score), after.Score != before.Score})
	if after.WinTicks > 0 {
		figures = append(figures, figure{"results.best_time", ui.FormatTime(after.WinTicks), after.WinTicks != before.WinTicks})
	}
	return figures
}

func (r *results) update(in input.Frame) {
	if r.age < deafTicks && in.Pressed.Has(input.Confirm|input.Back) && !in.Pressed.Has(input.Pause) {
		return
	}
	r.overlay.update(in)
}

func (r *results) tick() {
	r.age++
	r.play.step(command.Set{})
}

func (r *results) draw(fraction float64) {
	r.overlay.draw(fraction)
	kit, room := r.app.ui, r.dialog.Room
	row := gfx.Box(room.Min.X+8, room.Min.Y, room.Dx()-16, figureHeight)
	for _, figure := range r.figures {
		kit.Label(kit.Body, kit.Words.Text(figure.label), row, ui.Quiet())
		value := kit.Label(kit.Display, figure.value, row, ui.Emphasis(figure.bettered).Aligned(text.Right))
		if figure.bettered {
			beside := image.Rect(row.Min.X, row.Min.Y, value.Min.X-6, row.Max.Y)
			kit.Label(kit.Body, kit.Words.Text("results.new_best"), beside, text.Style{Color: ui.Gold().Lower, Align: text.Right})
		}
		row = row.Add(image.Pt(0, figureHeight))
	}
	kit.Rule(row.Add(image.Pt(0, 4)))
}

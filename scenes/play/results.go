package play

import (
	"fmt"
	"slices"
	"strconv"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/command"
	"threeroads/internal/store"
	"threeroads/internal/ui"
	"threeroads/scenes/results"
)

// ShowResults covers a run that is over with how it went. Winning the story's last level goes to its ending instead.
func (p *Play) ShowResults() {
	p.settle()
	h, report := p.host, results.Report{Heading: "results.lost", Grim: true}
	if p.Run.Game.Result().Outcome == components.Won {
		if p.InStory() && p.Road.EndsStory {
			h.Ways.Ending()
			return
		}
		report = results.Report{Heading: "results.won", Items: h.Ways.Onward(p)}
	}
	if p.Run.Recorder.Skipped() {
		report.Heading = "results.skipped"
	}
	if verdict := p.verdict(); verdict != "" {
		report.Heading, report.Grim = verdict, false
	}
	report.Level, report.Figures, report.Exit, report.Calm = p.Level().Name, p.figures(), h.Ways.Exit(p), p.ending.retry.ready()
	report.Items = append(report.Items, p.rewindItems()...)
	if p.Run.Game.World.Resumable() {
		report.Items = append(report.Items, ui.Item{Label: "templar.resume", Choose: p.resume})
	}
	report.Items = append(report.Items, ui.Item{Label: "results.retry", Choose: p.Restart})
	if report.Items[0].Label != report.Exit.Label { // with a bell, the way on is the way out
		report.Items = append(report.Items, report.Exit)
	}
	report.Items = append(report.Items, ui.Item{Label: "pause.quit", Choose: h.Quit})
	h.Show(results.New(h.Host, report, p.drawWorld, func() { p.Step(command.Set{}) }))
}

func (p *Play) figures() []results.Figure {
	figures := results.Tally(p.Run.Game)
	if p.InStory() && !p.Road.EndsStory { // the HUD counts only this level's coins
		figures = append(figures, results.Figure{Label: "results.purse", Value: strconv.Itoa(p.story.Purse)})
	}
	if p.Run.Recorder.Skipped() {
		return figures
	}
	if p.Road.Prizes {
		figures = append(figures, results.Prizes(p.Run.Game, p.record, p.host.Words)...)
	}
	if p.Run.Game.Result().Outcome != components.Won && !p.scoreIsAll() {
		return figures // a defeat is nothing to rank or to cheer
	}
	return slices.Concat(figures, p.rankFigures(), p.assistFigures(), results.Bests(p.record))
}

// scoreIsAll reports whether the level cannot be won, so that any run of it is as good as its score.
func (p *Play) scoreIsAll() bool { return p.Road.OrderOf(p.Level()) == store.ByScore }

// rankFigures is the results' line for the run's place on its board, if it can have one and is not alone there.
func (p *Play) rankFigures() []results.Figure {
	if !p.host.Roads.Ships(p.Level()) || p.Run.Game.Setup.From != nil {
		return nil
	}
	order, label := p.Road.OrderOf(p.Level()), "boards.time_rank"
	if order == store.ByScore {
		label = "boards.score_rank"
	}
	place, of, err := p.host.Store.Rank(board.EntryOf(p.Run.Recorder.Replay()), order)
	if !p.host.Notices.CouldRead(err) || of == 1 {
		return nil
	}
	return []results.Figure{{Label: label, Value: fmt.Sprintf("%d/%d", place, of)}}
}

// assistFigures is the results' line that says why a run is not on the usual board.
func (p *Play) assistFigures() []results.Figure {
	if p.board().Marks&(board.Assists|board.Rewound|board.Slowed) == 0 {
		return nil
	}
	return []results.Figure{{Label: "assist.board", Value: p.host.Words.Text("assist.apart")}}
}

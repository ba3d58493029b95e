package scenes

import (
	"encoding/json"

	"threeroads/components"
	"threeroads/internal/board"
	"threeroads/internal/replay"
	"threeroads/internal/store"
	"threeroads/scenes/speedrun"
)

func splitsNote(key board.Key) string { return "splits/" + key.String() }

// loadSplits reads those of the best run on the board that this one is on.
func (p *play) loadSplits() {
	p.bestSplits = nil
	if note := p.app.config.Store.Note(splitsNote(p.board())); note != "" {
		p.app.couldRead(json.Unmarshal([]byte(note), &p.bestSplits))
	}
}

// keepSplits offers the store a run's splits, ranked so that the best run's stand: the quickest win or, on an endless level, the best score.
func (p *play) keepSplits() {
	result := p.run.game.Result()
	rank := replay.MaxTicks + 1 - result.Ticks
	if p.road.orderOf(p.level()) == store.ByScore {
		rank = result.Score
	} else if result.Outcome != components.Won {
		return
	}
	text, err := json.Marshal(p.run.splits)
	p.app.check(err)
	p.app.config.Store.SetNote(splitsNote(p.board()), string(text), rank)
}

func (p *play) drawSpeedrun() {
	settings, game := p.app.config.Store.Settings(), p.run.game
	if settings.Timer {
		speedrun.DrawTimer(p.app.ui, game.Result().Ticks, p.run.splits, p.bestSplits)
	}
	if settings.Inputs {
		held := game.World.Commands
		speedrun.DrawInputs(p.app.ui, held[:game.Players()])
	}
}

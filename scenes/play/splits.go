package play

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
func (p *Play) loadSplits() {
	p.bestSplits = nil
	if note := p.host.Store.Note(splitsNote(p.board())); note != "" {
		p.host.Notices.CouldRead(json.Unmarshal([]byte(note), &p.bestSplits))
	}
}

// keepSplits offers the store a run's splits, ranked so that the best run's stand: the quickest win or, on an endless level, the best score.
func (p *Play) keepSplits() {
	result := p.Run.Game.Result()
	rank := replay.MaxTicks + 1 - result.Ticks
	if p.Road.OrderOf(p.Level()) == store.ByScore {
		rank = result.Score
	} else if result.Outcome != components.Won {
		return
	}
	text, err := json.Marshal(p.Run.Splits)
	p.host.Check(err)
	p.host.Store.SetNote(splitsNote(p.board()), string(text), rank)
}

func (p *Play) drawSpeedrun() {
	settings, game := p.host.Store.Settings(), p.Run.Game
	if settings.Timer {
		speedrun.DrawTimer(p.host.Kit, game.Result().Ticks, p.Run.Splits, p.bestSplits)
	}
	if settings.Inputs && (game.Players() == 1 || p.hint.left == 0) { // the controls of two reach up to it
		held := game.World.Commands
		speedrun.DrawInputs(p.host.Kit, held[:game.Players()])
	}
}

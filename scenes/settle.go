package scenes

import (
	"crypto/sha256"
	"fmt"
	"path"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/store"
)

// record is the best on a level before a run, and after it.
type record struct{ before, after store.Best }

// board names the runs that can be compared: those on the very same map, with as many players.
func board(lvl *level.Level, players int) string {
	return fmt.Sprintf("%s/%s/%.6x/%d", lvl.World, lvl.ID, sha256.Sum256(lvl.Source), players)
}

// board is apart for each day's seed.
func (p *play) board() string {
	return path.Join(board(p.level(), p.run.game.Setup.Players), p.day.Date)
}

func (p *play) best() store.Best { return p.app.config.Store.Best(p.board()) }

// settle saves a run's best and its recording, once, however the run has ended.
func (p *play) settle() {
	if p.settled {
		return
	}
	p.settled = true
	p.keepBest()
	p.missions.save()
	p.app.saveRecording(p.run)
}

func (p *play) keepBest() {
	result := p.run.game.Result()
	achieved := store.Best{Score: result.Score, Relics: *components.Relics.Get(p.run.game.World.ECS)}
	if result.Outcome == components.Won {
		achieved.WinTicks = result.Ticks
	}
	p.record.before = p.best()
	p.app.config.Store.AddRun(p.board(), achieved)
	p.record.after = p.best()
}

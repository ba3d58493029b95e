package scenes

import (
	"time"

	"threeroads/internal/daily"
	"threeroads/internal/level"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/scenes/play"
	"threeroads/scenes/saves"
)

// Play starts a level.
func (a *App) Play(lvl *level.Level) error { return a.open(a.newSetup(lvl)) }

// PlayDaily starts a level with today's seed. Its restarts keep that seed, even past midnight.
func (a *App) PlayDaily(lvl *level.Level) error {
	return a.open(a.planner.Setup(lvl, daily.At(time.Now()).Seed))
}

func (a *App) newSetup(lvl *level.Level) sim.Setup {
	return a.planner.Setup(lvl, a.planner.SeedFor(a.roads.Of(lvl.World), lvl))
}

func (a *App) open(setup sim.Setup) error {
	_, err := play.Open(&a.levels, setup)
	return err
}

// playing returns the level that is open, even behind a menu, or nil.
func (a *App) playing() *play.Play {
	open, _ := a.host.Level().(*play.Play)
	return open
}

func (a *App) offer(lvl *level.Level) { saves.Offer(&a.levels, lvl, daily.Day{}, a.Play) }

func (a *App) offerDaily(lvl *level.Level) {
	saves.Offer(&a.levels, lvl, daily.At(time.Now()), a.PlayDaily)
}

// offerRace plays a level on the seed of a recorded run, against its ghost.
func (a *App) offerRace(lvl *level.Level, rival *replay.Replay, name string) {
	saves.Offer(&a.levels, lvl, daily.Of(rival.Seed), func(lvl *level.Level) error {
		err := a.open(a.planner.Setup(lvl, rival.Seed))
		if err == nil {
			a.playing().Race(rival, name)
		}
		return err
	})
}

package story

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/sim"
)

// News is what a tick did to the story.
type News struct {
	Changed    bool // in a way that is worth saving at once
	ErrandDone bool
}

// Follower adds what happens in one run to a story.
type Follower struct {
	*Progress
	road    Road // zero in town
	errands []errand
	flags   script.Flags       // the town's, when last seen
	tally   components.RunData // the run's, when last seen
}

// errand is one that this run may count towards.
type errand struct {
	*script.Errand
	moment ecs.Event[components.Moment]
}

// Follow begins to listen to a game, from the tick that it has reached.
func (p *Progress) Follow(game *sim.Game, road Road) *Follower {
	f, moments := &Follower{Progress: p, road: road, flags: p.Bits(), tally: game.Result()}, components.Moments()
	for _, e := range script.Shipped().Errands {
		if e.World == game.Setup.Level.World && f.flags.Has(e.Asked) {
			f.errands = append(f.errands, errand{e, moments[e.On]})
		}
	}
	return f
}

// Tick takes in the game's latest step.
func (f *Follower) Tick(game *sim.Game) News {
	before, now := f.tally, game.Result()
	if f.tally = now; now.Ticks > before.Ticks {
		f.Totals.Ticks++
	}
	if game.Setup.Level.World == level.Town {
		return News{Changed: f.followTown(game)}
	}
	found := now.Coins - before.Coins // less than none after a rewind
	if now.Ticks == 1 {
		found = now.Coins // a restart takes none back
	}
	f.Purse, f.Totals.Coins = max(0, f.Purse+found), max(0, f.Totals.Coins+found)
	var news News
	if before.Outcome != components.Unfinished {
		return news
	}
	news.ErrandDone = f.count(game)
	news.Changed = news.ErrandDone || game.Over()
	switch now.Outcome {
	case components.Won:
		f.Totals.Levels, f.Totals.Score = f.Totals.Levels+1, f.Totals.Score+now.Score
		f.win(f.road, game.Setup.Level, game.Kept())
	case components.Lost:
		f.Totals.Defeats++
	case components.Unfinished:
	}
	return news
}

func (f *Follower) followTown(game *sim.Game) (changed bool) {
	flags, coins, here := components.Story.Get(game.World.ECS).Flags, game.Result().Coins, game.World.Level.ID
	if flags == f.flags && coins == f.Purse && here == f.Map {
		return false
	}
	f.flags, f.Flags, f.Purse, f.Map = flags, script.Shipped().Names(flags), coins, here
	return true
}

// count reports whether an errand has just reached its goal.
func (f *Follower) count(game *sim.Game) (done bool) {
	for _, e := range f.errands {
		for _, moment := range e.moment.Read(game.World.ECS) {
			if f.Errands[e.Name] >= e.Goal || !slices.Contains(e.Kinds, game.World.Stats.Row(moment.Kind).Name) {
				continue
			}
			if f.Errands[e.Name]++; f.Errands[e.Name] == e.Goal {
				f.raise(e.Done)
				done = true
			}
		}
	}
	return done
}

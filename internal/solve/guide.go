package solve

import (
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/level"
	"threeroads/internal/rng"
	"threeroads/internal/sim"
)

// rater is what the search knows of one kind of game: a guide or an improviser.
type rater interface {
	// rate judges the game as it stands, given how it stood one move ago.
	rate(before rating) rating
}

// guide is for a game in which every move can be tried in turn.
type guide interface {
	rater
	// moves lists the commands worth trying from the game as it stands, which
	// has that rating, the most natural first.
	moves(at rating) []command.Command
}

// rating places a position in the search.
type rating struct {
	cost int // pixels, or their worth: the search tries the lowest first
	// place is the same for positions that are nearly alike. Each try from a
	// place adds more than the last to the cost of the next, so the search floods out of a
	// dead end in place of trying it for ever.
	place   uint64
	revisit int // what the first try adds
	leg     int // waypoints passed

	race   ecs.Entity // a timed switch whose gate is still to be reached
	doomed bool       // nothing is to be gained by going on
}

func guideFor(game *sim.Game) rater {
	switch game.Setup.Level.World {
	case level.Runner:
		return newRunnerGuide(game)
	case level.Platformer:
		return newClimber(game)
	default:
		return newDungeonGuide(game)
	}
}

// placeOf mixes numbers into a key.
func placeOf(parts ...int) uint64 {
	var key rng.Stream
	for _, part := range parts {
		key += rng.Stream(part)
		key = rng.Stream(key.Uint64())
	}
	return uint64(key)
}

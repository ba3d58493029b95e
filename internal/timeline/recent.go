package timeline

import (
	"threeroads/internal/command"
	"threeroads/internal/sim"
)

// RewindTicks is how far back [Recent] reaches from the furthest tick that has been played.
const RewindTicks = 10 * sim.TicksPerSecond

const (
	// Rewinding seeks on every frame, so its marks are closer than a Timeline's.
	recentEvery = sim.TicksPerSecond / 4
	recentMarks = RewindTicks/recentEvery + 1
)

// Recent is the last seconds of a run that someone else is stepping. Its memory is a fixed ring.
type Recent struct {
	game          *sim.Game
	marks         [recentMarks]sim.Snapshot
	commands      [recentMarks * recentEvery]command.Set // by the tick that each was played from
	now, furthest int
}

// NewRecent follows a game from the tick that it is on.
func NewRecent(game *sim.Game) *Recent {
	r := &Recent{game: game}
	for i := range r.marks {
		game.Outfit(&r.marks[i])
	}
	game.Save(&r.marks[0])
	return r
}

// Note takes the commands of the tick that the game has just played.
func (r *Recent) Note(commands command.Set) {
	r.commands[r.now%len(r.commands)] = commands
	r.now++
	r.furthest = max(r.furthest, r.now)
	if r.now%recentEvery == 0 {
		mark := &r.marks[r.now/recentEvery%recentMarks]
		r.game.Outfit(mark)
		r.game.Save(mark)
	}
}

// Left is how many ticks can still be taken back.
func (r *Recent) Left() int { return r.now - max(0, r.furthest-RewindTicks) }

// Back takes back some ticks, or as many as are left.
func (r *Recent) Back(ticks int) {
	r.now -= min(ticks, r.Left())
	r.game.Restore(&r.marks[r.now/recentEvery%recentMarks])
	for tick := r.now - r.now%recentEvery; tick < r.now; tick++ {
		r.game.Step(r.commands[tick%len(r.commands)])
	}
}

// Package ghost moves the players of a recorded run in step with a live one. It reads
// only the replay's poses, so a ghost still runs after the rules have changed.
package ghost

import (
	"image"
	"slices"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/look"
	"threeroads/internal/replay"
	"threeroads/internal/sim"
	"threeroads/scenes/view"
)

const (
	// longestStep is the most pixels that a ghost is seen to cross in a tick. Any more, and it was put there.
	longestStep = 32
	// restTicks is how long a ghost stays where its run ended.
	restTicks = 2 * sim.TicksPerSecond
)

// Ghost is a recorded run being followed.
type Ghost struct {
	Replay *replay.Replay

	name    string
	waited  int // ticks of the replay before its course began to move
	frames  replay.Cursor
	tick    int
	figures [command.MaxPlayers]view.Ghost
}

// New returns the ghost of a replay, with a name to show over it.
func New(recorded *replay.Replay, name string) *Ghost {
	g := &Ghost{Replay: recorded, name: name}
	frames := recorded.Frames()
	frames.Next()
	for start := frames.Poses[0].X; frames.Poses[0].X == start && frames.Next(); {
		g.waited++
	}
	g.rewind()
	return g
}

func (g *Ghost) rewind() {
	g.frames, g.tick, g.figures = *g.Replay.Frames(), 0, [command.MaxPlayers]view.Ghost{}
	g.figures[0].Name = g.name
}

// Follow moves to the moment that a game has reached, and returns what is to be drawn. Call it after each step.
func (g *Ghost) Follow(game *sim.Game) []view.Ghost {
	now := game.Result().Ticks
	if components.Runner.Has(game.World.ECS, game.Player(0).Entity) {
		// A course waits for its runner, so the race is timed from when each set off.
		now = g.waited + components.Course.Get(game.World.ECS).Ticks
	}
	if game.Over() {
		now = max(now, g.tick+1) // the run's clock has stopped, but the ghost goes on
	}
	if now < g.tick {
		g.rewind()
	}
	for i := range g.figures {
		g.figures[i].From = g.figures[i].To
	}
	for g.tick < now {
		g.step()
	}
	passed, _ := slices.BinarySearch(g.Replay.Passages, g.tick+1)
	if g.figures[0].State == "" || g.tick > g.Replay.Result.Ticks+restTicks || passed != components.Passage.Get(game.World.ECS).Passed {
		return nil
	}
	if !g.frames.Poses[1].Present() {
		return g.figures[:1]
	}
	return g.figures[:]
}

func (g *Ghost) step() {
	g.tick++
	moved := g.frames.Next()
	for i, pose := range g.frames.Poses[:g.Replay.Seats()] {
		f := &g.figures[i]
		if f.Age++; moved {
			strike(f, pose, string(g.Replay.States[pose.State]))
		}
	}
}

func strike(f *view.Ghost, pose replay.Pose, state string) {
	f.From, f.To = f.To, image.Pt(pose.X, pose.Y)
	if step := f.To.Sub(f.From); max(step.X, -step.X, step.Y, -step.Y) > longestStep {
		f.From = f.To
	}
	if state != f.State {
		f.State, f.Age = state, 0
	}
	switch {
	case pose.FacingY > 0:
		f.Facing = look.Down
	case pose.FacingY < 0:
		f.Facing = look.Up
	default:
		f.Facing, f.Left = look.Side, pose.FacingX < 0
	}
}

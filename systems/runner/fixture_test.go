package runner_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/sim"
	"threeroads/internal/sim/simtest"
	"threeroads/internal/stats"
	"threeroads/systems"
	"threeroads/systems/runner"
)

const (
	second     = simtest.Second
	tenMinutes = 600 * second
	fullJump   = 30 // ticks from the press to the landing, and one to spare
)

// track is a level road, with its start in cell 4,13.
func track(t testing.TB, properties level.Properties, objects ...level.Object) *level.Level {
	width := 8
	for _, object := range objects {
		width = max(width, object.Feet.X/level.TileSize+1)
	}
	rows := append(slices.Repeat([]string{strings.Repeat(".", width)}, 14), strings.Repeat("#", width))
	lvl := leveltest.New(t, level.Runner, rows, append(objects, leveltest.At("start", 4, 13))...)
	lvl.Properties = properties
	return lvl
}

func bellAt(metres int) level.Properties { return level.Properties{"bell": strconv.Itoa(metres)} }

func endless(t testing.TB, seed uint64) simtest.Run {
	return simtest.New(t, sim.Setup{Level: track(t, nil), Seed: seed})
}

func course(run simtest.Run) *components.CourseData { return components.Course.Get(run.World.ECS) }

func tuning(run simtest.Run) *stats.Course { return &run.Hero().Stats.Course }

// underway is a run that has started and landed, with nothing ahead.
func underway(t *testing.T) simtest.Run {
	run := endless(t, 1)
	course(run).Handmade = true
	run.Hold(command.Jump, 5)
	run.UntilState(0, run.Hero(), "run")
	return run
}

// put places something ahead of player one and above the ground, in pixels.
func put(run simtest.Run, kind string, ahead, height int) systems.Actor {
	feet := fixed.Vec{X: run.Hero().Position().X, Y: course(run).Start.Y}.Add(fixed.V(ahead, -height))
	return run.World.Spawn(run.World.Stats.Find(kind).ID, feet)
}

func happened(run simtest.Run, event ecs.Event[components.Moment]) bool {
	return len(event.Read(run.World.ECS)) > 0
}

// count plays some ticks and counts an event.
func count(run simtest.Run, held command.Command, ticks int, event ecs.Event[components.Moment]) (times int) {
	for range ticks {
		run.Hold(held, 1)
		times += len(event.Read(run.World.ECS))
	}
	return times
}

// answer is what a perfect runner holds.
func answer(a systems.Actor) command.Command {
	if ahead := runner.Of(a).Ahead; a.Position().X >= ahead.Best() {
		return buttonFor(ahead.Answer)
	}
	return 0
}

func buttonFor(answer components.Answer) command.Command {
	return [...]command.Command{components.Leap: command.Jump, components.Duck: command.Down}[answer]
}

// group is a hurdle as it was met.
type group struct {
	kinds  []string
	box    fixed.Box // round the drawings
	height int
	speed  fixed.Num
	ticks  [2]int // at which the runner's feet reached each edge
}

// survey plays perfectly, and lists what was passed.
func survey(t *testing.T, run simtest.Run, ticks int) (groups []group) {
	t.Helper()
	run.Hold(command.Jump, 1)
	for next := (group{}); ticks > 0; ticks-- {
		if run.Hold(answer(run.Hero()), 1); run.Result().Outcome == components.Lost || runner.Of(run.Hero()).Struck {
			t.Fatalf("seed %d: struck %v after %d ticks", run.Setup.Seed, next.kinds, course(run).Ticks)
		}
		x := run.Hero().Position().X
		if next.kinds == nil {
			next = groupAfter(run, x)
		}
		if next.kinds != nil && next.ticks[0] == 0 && x >= next.box.Min.X {
			next.ticks[0], next.speed = course(run).Ticks, course(run).Speed
		}
		if next.kinds != nil && x >= next.box.Max.X {
			next.ticks[1] = course(run).Ticks
			groups, next = append(groups, next), group{}
		}
	}
	return groups
}

// groupAfter finds the first run of obstacles that stand edge to edge past x.
func groupAfter(run simtest.Run, x fixed.Num) (g group) {
	all := slices.SortedFunc(run.World.Actors(runner.Obstacles), func(a, b systems.Actor) int { return int(a.Position().X - b.Position().X) })
	for _, a := range all {
		if box := a.Box(); g.kinds == nil && box.Min.X > x {
			g = group{kinds: []string{a.Stats.Name}, box: box, height: (course(run).Start.Y - box.Max.Y).Round()}
		} else if g.kinds != nil && box.Min.X == g.box.Max.X {
			g.kinds, g.box.Max.X = append(g.kinds, a.Stats.Name), box.Max.X
		}
	}
	return g
}

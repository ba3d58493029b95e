package runner

import (
	"slices"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	// foresight is how many ticks before coming into view things are laid. It
	// leaves room for the coins, and the sound cue, that go before an obstacle.
	foresight = stats.TicksPerSecond
	// behind is how far back from the leader the track is out of sight.
	behind = 160 * fixed.One
)

var litter = ecs.NewQuery(components.Position).Without(components.Player, components.Goal)

// lay generates the next piece of the course, and none in sight of the bell.
func lay(w *systems.World) {
	track, plan := course(w), &Tuning(w).Course
	if track.Handmade || Waiting(w) || track.Laid > track.Front+plan.View.Num()+track.Speed*foresight ||
		track.Finish != 0 && track.Laid > track.Finish-plan.View.Num() {
		return
	}
	if flagDue(w) {
		plantFlag(w, track.Laid)
	} else if track.Ticks >= track.PowerDue {
		layPower(w)
	} else if obstacle := pickObstacle(w); obstacle != nil {
		layTrail(w, layGroup(w, obstacle))
	}
	gap := gapAfter(w, track.Laid)
	layForMagnet(w, track.Laid+gap/2)
	track.Laid += gap
}

// gapAfter picks the length of clear track that follows x. What it has above
// the least gap shrinks as the speed grows. It is measured at the speed of its
// far end, so that it never takes less time to run than was picked.
func gapAfter(w *systems.World, x fixed.Num) fixed.Num {
	row := Tuning(w)
	least, arrival := row.Course.LeastGap.Ticks(), arrivalAt(w, x)
	spare := fixed.Num(between(w, row.Course.Gap)-least) * row.Speed.Num() / speedAt(row, arrival)
	ticks := least + int(spare)
	return speedAt(row, arrival+ticks) * fixed.Num(ticks)
}

func between(w *systems.World, bounds [2]stats.Duration) int {
	return w.Random().Between(bounds[0].Ticks(), bounds[1].Ticks())
}

// pickObstacle chooses among those that suit the speed and the stretch, and
// have not come too often running. It returns nil if none does.
func pickObstacle(w *systems.World) *stats.Obstacle {
	track, plan := course(w), &Tuning(w).Course
	speed, stretch := speedOn(w, track.Laid), plan.Stretches[StretchAt(w, track.Laid)]
	pick := w.Random().Weighted(len(plan.Obstacles), func(i int) int {
		o := &plan.Obstacles[i]
		if speed < o.From.Num() || o.Only != "" && o.Only != stretch || i == track.Last && track.Repeats >= int(plan.Repeats) {
			return 0
		}
		return int(o.Weight)
	})
	if pick != track.Last {
		track.Last, track.Repeats = pick, 0
	}
	if track.Repeats++; pick < 0 {
		return nil
	}
	return &plan.Obstacles[pick]
}

// layGroup stands obstacles side by side, and stops short of one that would
// leave too little time to act. So groups grow as the speed allows.
func layGroup(w *systems.World, o *stats.Obstacle) (group components.Hurdle) {
	track, random := course(w), w.Random()
	y, speed := track.Start.Y, speedOn(w, track.Laid)
	if len(o.Heights) > 0 {
		y -= o.Heights[random.Below(len(o.Heights))].Num()
	}
	for range 1 + random.Below(int(o.Group)) {
		row := w.Stats.Row(o.Kinds[random.Below(len(o.Kinds))].ID)
		member := w.Spawn(row.ID, fixed.Vec{X: track.Laid + row.Size.Vec().X/2, Y: y})
		turn(member)
		larger := judge(w, joined(group, member))
		if larger.Latest-larger.Earliest < speed*fixed.Num(Tuning(w).Course.Window) {
			w.ECS.Destroy(member.Entity)
			break
		}
		group, track.Laid = larger, member.Box().Max.X
	}
	return group
}

// turn faces an obstacle the way that it is drawn, so that its hitboxes match.
func turn(obstacle systems.Actor) {
	obstacle.Face(fixed.V(1, 0))
	for _, o := range Tuning(obstacle.World).Course.Obstacles {
		if o.Oncoming && slices.Contains(o.Kinds, stats.Ref{Name: obstacle.Stats.Name, ID: obstacle.Stats.ID}) {
			obstacle.Face(fixed.V(-1, 0))
		}
	}
}

// layPower hangs a power-up in an obstacle's place, so there is room to jump for it.
// The two take turns, so that no run goes without a shield by bad luck.
func layPower(w *systems.World) {
	track, powers := course(w), &Tuning(w).Course.Powers
	track.PowerDue = track.Ticks + between(w, powers.Every)
	if kind := [...]stats.Ref{powers.Shield.Kind, powers.Magnet.Kind}[track.Powers%2]; kind.ID != 0 {
		w.Spawn(kind.ID, fixed.Vec{X: track.Laid, Y: track.Start.Y - powers.Height.Num()})
	}
	track.Powers++
}

// sweepUp removes what has been left behind, but for the flag to go back to.
func sweepUp(w *systems.World) {
	first, _, _ := w.Pair()
	edge, kept := course(w).Front-behind, first.Respawn().Checkpoint
	for table := range litter.Tables(w.ECS) {
		for i, at := range components.Position.Column(table) {
			if at.X < edge && table.Entities()[i] != kept {
				w.ECS.Destroy(table.Entities()[i])
			}
		}
	}
}

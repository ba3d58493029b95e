package runner

import (
	"errors"
	"fmt"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/systems"
)

// The track exists only from a little behind the screen to a little past it.
const (
	ahead  = 520 * fixed.One
	behind = 160 * fixed.One
)

// maxBell is in metres: more than can be run in a day.
const maxBell = 10_000_000

var litter = ecs.NewQuery(components.Position).Without(components.Player, components.Goal)

func start(w *systems.World) error {
	row, track := tuning(w), course(w)
	plan := &row.Course
	if row.Speed == 0 || plan.Metre.Num() < fixed.One || plan.Milestone == 0 || plan.Later == 0 || min(plan.Gap[0], plan.Gap[1]) == 0 {
		return errors.New("the dino's speed, and its course's metre, milestone, later and gap, must be above zero")
	}
	bell, err := w.Level.Properties.Int("bell", 0)
	if err != nil {
		return err
	}
	if bell < 0 || bell > maxBell {
		return fmt.Errorf("property \"bell\" is %d, not a distance from 0 to %d metres", bell, maxBell)
	}
	for a := range w.Actors(systems.Players) {
		// The second runner starts a length behind the first.
		track.Start = *a.Position()
		a.Teleport(track.Start.Sub(fixed.V(a.Player().Number*32, 0)))
	}
	track.Front = track.Start.X
	track.Laid = track.Start.X + speedAt(row, plan.Clear.Ticks())*fixed.Num(plan.Clear) + 2*systems.Tile
	if bell > 0 && plan.Bell.ID != 0 {
		track.Finish = track.Start.X + plan.Metre.Num()*fixed.Num(bell)
		// It stands a snout's length past the line, so that the score is the whole distance.
		w.Spawn(plan.Bell.ID, fixed.Vec{X: track.Finish + 3*systems.Tile/2, Y: track.Start.Y})
	}
	return nil
}

// lay places the next obstacle just before it comes into view, and none in the
// last stretch before the bell.
func lay(w *systems.World) {
	track, plan := course(w), &tuning(w).Course
	if track.Ticks == 0 || track.Laid > track.Front+ahead || track.Finish != 0 && track.Laid > track.Finish-ahead {
		return
	}
	random := w.Random()
	pick := random.Weighted(len(plan.Obstacles), func(i int) int {
		if o := plan.Obstacles[i]; o.Kind.ID != 0 && track.Speed >= o.From.Num() {
			return int(o.Weight)
		}
		return 0
	})
	if pick >= 0 {
		obstacle, feet := plan.Obstacles[pick], fixed.Vec{X: track.Laid, Y: track.Start.Y}
		if heights := obstacle.Heights; len(heights) > 0 {
			feet.Y -= heights[random.Below(len(heights))].Num()
		} else if random.Below(3) == 0 {
			layCoins(w, feet)
		}
		w.Spawn(obstacle.Kind.ID, feet).Face(fixed.V(-1, 0))
	}
	track.Laid += track.Speed * fixed.Num(random.Between(plan.Gap[0].Ticks(), plan.Gap[1].Ticks()))
}

// layCoins traces the top of a full jump over a point.
func layCoins(w *systems.World, over fixed.Vec) {
	const ticksApart = 4
	row := tuning(w)
	if row.Course.Coin.ID == 0 {
		return
	}
	for tick := fixed.Num(-2 * ticksApart); tick <= 2*ticksApart; tick += ticksApart {
		height := row.Jump.Most.Num() - row.Gravity.Num()*tick*tick/2
		w.Spawn(row.Course.Coin.ID, over.Add(fixed.Vec{X: course(w).Speed * tick, Y: -height - systems.Tile/2}))
	}
}

// sweepUp removes what has been left behind.
func sweepUp(w *systems.World) {
	for e := range litter.Each(w.ECS) {
		if components.Position.Get(w.ECS, e).X < course(w).Front-behind {
			w.ECS.Destroy(e)
		}
	}
}

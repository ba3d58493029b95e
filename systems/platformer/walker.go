package platformer

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// What a foe needs to walk, and to notice knights as well.
var (
	walker  = systems.Mobile.With(components.Gravity)
	watcher = walker.With(components.Sight)
)

func turns(a systems.Actor) *int { return components.Turn.Get(a.World.ECS, a.Entity) }

// pace walks to the end of the platform, turns, and walks back.
func pace(a systems.Actor) { paceAt(a, a.Stats.Speed) }

func paceAt(a systems.Actor, speed stats.Speed) {
	if !advance(a, speed.Num()) {
		a.Facing().X = -a.Facing().X
	}
}

// pursue runs towards where the knight was last seen, as far as the platform goes.
func pursue(a systems.Actor) {
	speed, gap := a.Stats.ChaseSpeed.Num(), a.ToQuarry().X
	if gap.Abs() <= speed {
		a.Halt()
		return
	}
	faceQuarry(a)
	advance(a, speed)
}

func faceQuarry(a systems.Actor) { a.Face(fixed.Vec{X: a.ToQuarry().X}) }

func facesQuarry(a systems.Actor) bool {
	return a.ToQuarry().Dot(*a.Facing()) >= -a.Stats.ChaseSpeed.Num()
}

// advance walks the way it faces. At a wall, spikes or a ledge it stands
// instead, and reports false.
func advance(a systems.Actor, speed fixed.Num) bool {
	grid, box := a.World.Grid, a.Box()
	step := a.Facing().X.Mul(speed)
	toe := fixed.Vec{X: box.Min.X + step, Y: box.Max.Y}
	if step > 0 {
		toe.X = box.Max.X + step - 1
	}
	footing := systems.StopsFalling.Stops(grid.At(systems.CellAt(toe)))
	if a.Grounded() && (!footing || grid.SweepX(box, step, systems.StopsWary) != step) {
		a.Halt()
		return false
	}
	a.Velocity().X = step
	return true
}

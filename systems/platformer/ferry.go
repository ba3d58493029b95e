package platformer

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

// ferry is a moving platform. Its place is a function of the beat, so platforms
// that start in step stay in step.
var ferry = systems.Behaviour{
	Machine:    systems.Still,
	Components: ecs.NewArchetype(components.Ferry, components.Deck),
	Place:      placeFerry,
}

// Ferries matches the moving platforms.
var Ferries = ecs.NewQuery(components.Ferry)

func placeFerry(a systems.Actor, object *level.Object) error {
	speed, pause, phase := a.Stats.Speed, a.Stats.Rest[0], stats.Duration(0)
	properties := object.Properties
	if err := errors.Join(properties.Read("speed", &speed), properties.Read("pause", &pause), properties.Read("phase", &phase)); err != nil {
		return err
	}
	if len(object.Route) < 2 || speed == 0 {
		return fault.NoRoute.Mark(errors.New("it needs a polyline or a polygon to follow, and a speed above 0"))
	}
	timetable := components.Ferry.Get(a.World.ECS, a.Entity)
	*timetable = components.FerryData{Speed: speed.Num(), Pause: pause.Ticks(), Phase: phase.Ticks()}
	for i := range legCount(object) {
		leg := legOf(object, timetable, i)
		timetable.Lap += leg.wait + leg.ticks
	}
	a.Teleport(berth(a, 0))
	return nil
}

// leg is a wait at one point of a route, then the way to the next.
type leg struct {
	from, to    fixed.Vec
	wait, ticks int
}

func legCount(object *level.Object) int {
	if object.Loops {
		return len(object.Route)
	}
	return 2 * (len(object.Route) - 1)
}

func legOf(object *level.Object, timetable *components.FerryData, index int) leg {
	last := len(object.Route) - 1
	from, to, wait := index, (index+1)%(last+1), 0
	if !object.Loops && index >= last {
		from, to = 2*last-index, 2*last-index-1
	}
	if !object.Loops && index%last == 0 {
		wait = timetable.Pause
	}
	start, end := systems.Pixels(object.Route[from]), systems.Pixels(object.Route[to])
	return leg{start, end, wait, max(1, end.Sub(start).Len().Div(timetable.Speed).Round())}
}

// berth is where a platform's feet are on a beat. The route is that of its top.
func berth(a systems.Actor, beat int) fixed.Vec {
	object, timetable := a.Object(), components.Ferry.Get(a.World.ECS, a.Entity)
	time := (beat + timetable.Phase) % timetable.Lap
	for i := 0; ; i++ {
		leg := legOf(object, timetable, i)
		if time -= leg.wait; time < leg.ticks {
			way, done, whole := leg.to.Sub(leg.from), fixed.Num(max(0, time)), fixed.Num(leg.ticks)
			return leg.from.Add(fixed.Vec{X: way.X * done / whole, Y: way.Y*done/whole + a.Stats.Size.Vec().Y})
		}
		time -= leg.ticks
	}
}

// sail advances the beat, and the platforms with it.
func sail(w *systems.World) {
	beat := components.Beat.Get(w.ECS)
	*beat++
	for a := range w.Actors(Ferries) {
		if a.Object() != nil { // stats can drop one as loot, with no route
			*a.Position() = berth(a, *beat)
		}
	}
}

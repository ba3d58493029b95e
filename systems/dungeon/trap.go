package dungeon

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	warning  fsm.Name = "warning"
	active   fsm.Name = "active"
	disarmed fsm.Name = "disarmed"
)

// trapGrace is the rim of a trap's cells that does not hurt.
const trapGrace = 3 * fixed.One

// trap warns, strikes and rests by the clock, until its channel opens.
var trap = systems.Behaviour{
	Components: ecs.NewArchetype(components.Cycle, components.Channel),
	Machine: fsm.New([]systems.State{
		{Name: systems.Idle, Update: tick},
		{Name: warning, Update: tick},
		{Name: active, Update: func(a systems.Actor) {
			tick(a)
			sting(a, danger(a))
		}},
		{Name: disarmed, Final: true},
	}, []systems.Transition{
		{To: disarmed, When: systems.Actor.ChannelOpen},
		{To: active, When: func(a systems.Actor) bool { return untilStrike(a) <= 0 }},
		{From: fsm.In(systems.Idle), To: warning, When: func(a systems.Actor) bool { return untilStrike(a) <= a.Stats.Tower.Warning.Ticks() }},
		{From: fsm.In(active), To: systems.Idle, When: func(a systems.Actor) bool { return untilStrike(a) > 0 }},
	}),
	Place: setTrap,
}

// spark runs along its route through anything, and never rests.
var spark = systems.Behaviour{
	Components: ecs.NewArchetype(components.Patrol, components.Traits),
	Machine:    fsm.New([]systems.State{{Name: active, Update: runSpark}}, nil),
	Place:      readTraits,
}

func cycle(a systems.Actor) *components.CycleData { return components.Cycle.Get(a.World.ECS, a.Entity) }

func setTrap(a systems.Actor, object *level.Object) error {
	off, on, phase := a.Stats.Tower.Off, a.Stats.Tower.On, stats.Duration(0)
	if err := errors.Join(object.Properties.Read("off", &off), object.Properties.Read("on", &on), object.Properties.Read("phase", &phase)); err != nil {
		return err
	}
	if on == 0 {
		return fault.BadProperty.About("on", errors.New(`property "on" must be more than zero`))
	}
	snap(a)
	*cycle(a) = components.CycleData{Clock: (phase % (off + on)).Ticks(), Off: off.Ticks(), On: on.Ticks()}
	return nil
}

func tick(a systems.Actor) {
	c := cycle(a)
	c.Clock = (c.Clock + 1) % (c.Off + c.On)
}

func untilStrike(a systems.Actor) int { return cycle(a).Off - cycle(a).Clock }

// danger is a trap's own cell or, if it has any reach, the cells in front of it.
func danger(a systems.Actor) fixed.Box {
	area := a.Box()
	if reach := a.Stats.Attack.Reach.Num(); reach > 0 {
		area = area.Moved(a.Facing().Scale(systems.Tile)).Swept(a.Facing().Scale(reach - systems.Tile))
	}
	return area.Grown(fixed.Vec{X: -trapGrace, Y: -trapGrace})
}

// sting hits the heroes whose feet are in an area, and throws them back the way they came.
func sting(a systems.Actor, area fixed.Box) {
	for player := range a.World.Actors(systems.LivingPlayers) {
		if player.Box().Overlaps(area) {
			back := fixed.Vec{}.Sub(*player.Facing())
			components.Hit.Publish(a.World.ECS, components.HitData{Harm: a.Stats.Attack.Harm, Target: player.Entity, Direction: back})
		}
	}
}

func runSpark(a systems.Actor) {
	step := waypoint(a).Sub(a.Centre())
	if speed := traits(a).Speed; step.Within(speed) {
		components.Patrol.Get(a.World.ECS, a.Entity).Leg++
	} else {
		step = step.WithLen(speed)
	}
	*a.Position() = a.Position().Add(step)
	sting(a, a.Box())
}

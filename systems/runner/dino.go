package runner

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	ready fsm.Name = "ready"
	run   fsm.Name = "run"
	jump  fsm.Name = "jump"
	duck  fsm.Name = "duck"
	home  fsm.Name = "home"
)

// dino waits for the first jump, and from then on only jumps and ducks.
var dino = systems.Behaviour{
	Components: systems.Jumper.With(components.Runner, components.Respawn),
	Machine: systems.Mortal([]systems.State{
		{Name: ready, Update: systems.Actor.ControlJump},
		{Name: run, Update: systems.Actor.ControlJump},
		{Name: jump, Update: fly},
		{
			Name:   duck,
			Enter:  func(a systems.Actor) { components.Crouching.Add(a.World.ECS, a.Entity, components.CrouchingData{}) },
			Update: systems.Actor.ControlJump,
			Exit:   func(a systems.Actor) { components.Crouching.Remove(a.World.ECS, a.Entity) },
		},
		{Name: home},
	}, []systems.Transition{
		{From: fsm.In(run, duck), To: home, When: underBell},
		{From: fsm.In(ready, run, duck), To: jump, When: systems.Actor.Rising},
		{From: fsm.In(ready), To: run, When: func(a systems.Actor) bool { return !Waiting(a.World) }},
		{From: fsm.In(run, jump), To: duck, When: systems.Both(systems.Actor.Grounded, systems.Holds(command.Down))},
		{From: fsm.In(jump), To: run, When: systems.Actor.Grounded},
		{From: fsm.In(duck), To: run, When: systems.Not(systems.Holds(command.Down))},
	}),
}

// underBell reports whether a runner who has won has all but stopped.
func underBell(a systems.Actor) bool {
	return a.World.Run().Outcome == components.Won && course(a.World).Speed < fixed.One
}

// fly drops fast while Down is held.
func fly(a systems.Actor) {
	a.ControlJump()
	if a.Player().Held.Has(command.Down) {
		a.Velocity().Y = max(a.Velocity().Y, a.Stats.Course.DropSpeed.Num())
	}
}

// Of returns a dinosaur's dealings with the track.
func Of(a systems.Actor) *components.RunnerData { return components.Runner.Get(a.World.ECS, a.Entity) }

// crash ends a runner that a wall, a pit or spikes have stopped, since it cannot turn back.
func crash(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		if a.Body().Wall > 0 || a.Respawn().Fallen {
			components.Hit.Publish(w.ECS, components.HitData{Target: a.Entity, Fatal: true})
		}
	}
}

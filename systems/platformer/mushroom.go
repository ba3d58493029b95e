package platformer

import (
	"threeroads/components"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/systems"
)

const (
	panicking fsm.Name = "panic"
	throwing  fsm.Name = "throw"
)

// volleys is how many times a mushroom throws before it calms down.
const volleys = 2

// mushroom roams until it is hurt. Then it runs about, stopping to throw spores.
var mushroom = systems.Behaviour{
	Components: walker.With(components.Turn),
	Machine: systems.Fighter(panicking, []systems.State{
		{Name: roam, Enter: func(a systems.Actor) { *turns(a) = 0 }, Update: pace},
		{Name: panicking, Enter: systems.Actor.Rest, Update: func(a systems.Actor) { paceAt(a, a.Stats.ChaseSpeed) }},
		systems.WindingUp(),
		{Name: throwing, Enter: throwSpores},
	}, []systems.Transition{
		{From: fsm.In(panicking), To: roam, When: systems.Both(systems.Actor.TimeUp, func(a systems.Actor) bool { return *turns(a) >= volleys })},
		{From: fsm.In(panicking), To: systems.Windup, When: systems.Actor.TimeUp},
		{From: fsm.In(systems.Windup), To: throwing, When: systems.Actor.TimeUp},
		{From: fsm.In(throwing), To: panicking, When: systems.Actor.TimeUp},
	}),
}

// lob is a shot that falls.
var lob = systems.Behaviour{
	Machine:    systems.Still,
	Components: systems.Mobile.With(components.Projectile, components.Gravity),
	Flying:     true,
}

func throwSpores(a systems.Actor) {
	*turns(a)++
	a.Wait(a.Stats.Attack.Recover)
	for _, lean := range [...]int{-1, 0, 1} {
		if spore := a.Stats.Attack.Shot.ID; spore != 0 {
			a.Fire(spore, fixed.V(lean, -2))
		}
	}
}

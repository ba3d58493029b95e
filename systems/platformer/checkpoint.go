package platformer

import (
	"errors"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/fsm"
	"threeroads/internal/level"
	"threeroads/systems"
)

const (
	unlit fsm.Name = "unlit"
	lit   fsm.Name = "lit"
)

// checkpoint lights once, as a knight passes.
var checkpoint = systems.Behaviour{
	Place: needsHeadroom,
	Machine: fsm.New([]systems.State{{Name: unlit}, {Name: lit, Enter: rally, Final: true}},
		[]systems.Transition{{To: lit, When: passed}}),
}

func needsHeadroom(a systems.Actor, _ *level.Object) error {
	room := fixed.Standing(*a.Position(), a.World.Actor(systems.Players.First(a.World.ECS)).Stats.Size.Vec())
	if !a.World.Grid.Clear(room, fixed.Vec{}, systems.StopsWary) {
		return fault.InWall.Mark(errors.New("a knight who came back here would be in a wall or on spikes"))
	}
	return nil
}

func passed(a systems.Actor) bool {
	for player := range a.World.Actors(systems.LivingPlayers) {
		if !fallen(player) && a.Touches(player) {
			return true
		}
	}
	return false
}

// rally heals every knight, raises a dead one, and makes this their way back.
func rally(a systems.Actor) {
	for player := range a.World.Actors(systems.Players) {
		player.Respawn().At, player.Respawn().Checkpoint = *a.Position(), a.Entity
		if player.Dead() {
			player.Revive(*a.Position())
		}
		if health := player.Health(); health != nil {
			health.Now = health.Most
		}
	}
}

func beginAtStart(a systems.Actor, _ *level.Object) error {
	a.Respawn().At = *a.Position()
	return nil
}

func fallen(a systems.Actor) bool { return a.Respawn().Fallen }

// leavePlay holds him where he met the spikes, so that the player sees why.
func leavePlay(a systems.Actor) {
	a.Wait(a.Stats.Knight.Return)
	*a.Velocity(), *moves(a) = fixed.Vec{}, components.KnightData{}
	components.Gravity.Set(a.World.ECS, a.Entity, 0)
	components.Knockback.Remove(a.World.ECS, a.Entity)
}

// awaitReturn brings him back beside a partner who plays on, once that partner
// has a footing, so that one screen holds both. Otherwise it is the checkpoint.
func awaitReturn(a systems.Actor) {
	a.Shelter(a.Stats.Invulnerable)
	if !a.TimeUp() {
		return
	}
	for partner := range a.World.Actors(systems.LivingPlayers) {
		if !fallen(partner) && partner.State() != Fallen {
			if partner.Grounded() {
				a.ReturnTo(*partner.Position())
			}
			return
		}
	}
	a.ReturnTo(a.Respawn().At)
	a.World.UnlockArenas()
	mendFloors(a.World)
}

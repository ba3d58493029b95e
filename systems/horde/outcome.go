package horde

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/systems"
)

var pulses = ecs.NewQuery(components.Pulse).Without(components.Orbit)

// rally heals the heroes a little as a wave begins, and raises one who has fallen.
// In a siege, each wave after the first is also where a lost run can be taken up.
func rally(w *systems.World) {
	for player := range w.Actors(systems.Players) {
		if standing := systems.LivingPlayers.First(w.ECS); player.Dead() && w.ECS.Alive(standing) {
			player.Revive(*w.Actor(standing).Position())
		}
		player.Heal(waveHealing)
		if siege(w).Wave > 0 && !Endless(w) {
			*player.Respawn() = components.RespawnData{At: Home(w), Checkpoint: systems.Goals.First(w.ECS)}
		}
	}
}

// regroup begins the wave again when a lost siege is resumed. The heroes keep their upgrades, but not the wave's score.
func regroup(w *systems.World) {
	if w.Run().Outcome != components.Unfinished || systems.LivingPlayers.Count(w.ECS) > 0 {
		return
	}
	for _, query := range [...]ecs.Query{marchers, pulses} {
		for e := range query.Each(w.ECS) {
			w.ECS.Destroy(e)
		}
	}
	systems.Regroup(w)
	siege(w).Clock, w.Run().Score = 0, siege(w).Score
}

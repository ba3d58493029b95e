package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// HitData is an attack that has reached something. The damage rule decides
// what comes of it.
type HitData struct {
	stats.Harm
	Target, By ecs.Entity // By is zero for spikes and pits
	Direction  fixed.Vec  // in which it pushes, of any length
	Fatal      bool       // kills whatever the target's health or invulnerability
}

// Hit is published by blows, shots, touches and hazards.
var Hit = ecs.NewEvent[HitData]()

// BlowData is a swung weapon.
type BlowData struct {
	stats.Harm
	Box    fixed.Box     // from the attacker's feet
	Ticks  int           // until it is spent
	Struck [4]ecs.Entity // its latest victims, whom it does not hit again
}

// Blow is present on an attacker while its weapon can hit.
var Blow = ecs.NewSparse[BlowData]()

// HarmfulData marks an entity that hurts what it touches.
type HarmfulData struct{}

// Harmful is on cacti and shots.
var Harmful = ecs.NewComponent[HarmfulData]()

// ProjectileData is a shot in flight.
type ProjectileData struct {
	Team  stats.Team
	Firer ecs.Entity
}

// Projectile ends an entity at the first thing that it touches.
var Projectile = ecs.NewComponent[ProjectileData]()

package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// TraitsData is what may differ between two of a kind.
type TraitsData struct {
	Speed, ChaseSpeed fixed.Num // pixels a tick
	Sight             fixed.Num // in good light
}

// Traits is on spectres, eyes and sparks.
var Traits = ecs.NewComponent[TraitsData]()

// HauntData is what a spectre keeps in mind.
type HauntData struct {
	Nerve  int        // ticks until a rat can scare it again
	Record ecs.Entity // holds its Record

	Called, Away bool      // it is to teleport; it has left its post that way
	Landing      fixed.Vec // where its feet will be
}

// Haunt is on spectres.
var Haunt = ecs.NewComponent[HauntData]()

// RecordData is how well a spectre has done.
type RecordData struct {
	TraitsData
	Kind    stats.ID
	Object  int // its index in the level's objects
	Watched int // ticks with a hero in view
	Damage  int // half hearts taken from heroes
}

// Record is on an entity of its own, which outlives the spectre.
var Record = ecs.NewComponent[RecordData]()

// BeaconData marks a spectre that answers alarms.
type BeaconData struct {
	Earshot fixed.Num // pixels from its post to the farthest eye that it answers; zero for any distance
}

// Beacon is on blue spectres.
var Beacon = ecs.NewComponent[BeaconData]()

// PestData marks what spectres are afraid of.
type PestData struct{}

// Pest is on rats.
var Pest = ecs.NewComponent[PestData]()

// BossData is the state of a boss fight.
type BossData struct {
	Floor int // the health at which it stops being spent
}

// Boss is on the boss.
var Boss = ecs.NewComponent[BossData]()

// A spectre's moments.
var (
	Shouted     = newMoment("shouted") // and another heard
	Backstabbed = newMoment("backstabbed")
)

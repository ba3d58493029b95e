package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/stats"
)

// SiegeData is how far the procession has come.
type SiegeData struct {
	Wave  int // from 0
	Clock int // ticks into the wave, which stand still during a choice
	Score int // as the wave began
	Slain int
	Dawn  int // ticks since the final boss fell
}

// Siege is the procession's state.
var Siege = ecs.NewResource[SiegeData]()

// GrowthData is what the heroes have earned between them.
type GrowthData struct {
	Level  int // level-ups earned
	Taken  int // and spent
	Flames int // towards the next
	Ranks  [stats.Perks]uint8
}

// Growth is their levels and upgrades.
var Growth = ecs.NewResource[GrowthData]()

// OfferData is a level-up that waits for a choice.
type OfferData struct {
	Perks  [3]stats.Perk
	Count  int // zero while nothing is offered
	Cursor int
	Age    int
	Deaf   int // ticks for which it will ignore the buttons
}

// Offer makes the world wait for a player.
var Offer = ecs.NewResource[OfferData]()

// RingerData is the timing of a hero's bells. Each rest is the ticks until one is ready.
type RingerData struct {
	ChimeRest, TollRest, DashRest, EmberRest int
	Chimes                                   int // rung so far
}

// Ringer is on the procession's players.
var Ringer = ecs.NewComponent[RingerData]()

// PulseData marks a circle that hurts whatever is in it, again and again.
type PulseData struct{}

// Pulse is on tolls, embers, salt and opening graves.
var Pulse = ecs.NewComponent[PulseData]()

// OrbitData is a bell's place round a hero.
type OrbitData struct {
	Round ecs.Entity
	Place int // from 0
}

// Orbit is on the coast bell and its copies.
var Orbit = ecs.NewComponent[OrbitData]()

// BargingData marks one of the dead who does not queue behind the others.
type BargingData struct{}

// Barging is on hounds and elites.
var Barging = ecs.NewComponent[BargingData]()

// DrawnData marks a pick-up that is flying to a hero.
type DrawnData struct{}

// Drawn is present from when it comes within reach.
var Drawn = ecs.NewSparse[DrawnData]()

// The procession's moments, all of a hero.
var (
	WaveBegan = newMoment("wave_began")
	PackCame  = newMoment("pack_came")
	Levelled  = newMoment("levelled")
	Upgraded  = newMoment("upgraded")
	Tolled    = newMoment("tolled")
)

package components

import (
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/stats"
)

// HeroData is what a player of the dungeon has besides buttons.
type HeroData struct {
	Firm    fixed.Vec  // where a pit puts them back
	Leaning int        // ticks spent walking into a block or a lock
	Rest    int        // ticks until the shield can be raised again
	Leaving bool       // by the stairs
	Near    ecs.Entity // what Interact would use, or zero
}

// Hero is on the dungeon's players.
var Hero = ecs.NewComponent[HeroData]()

// SatchelData is what the heroes carry between them.
type SatchelData struct{ Keys, GreatKeys, Potions int }

// Satchel is their belongings.
var Satchel = ecs.NewResource[SatchelData]()

// FindingsData is how thoroughly, and how quietly, a floor has been played.
type FindingsData struct {
	Chests, AllChests   int
	Secrets, AllSecrets int
	Seen                bool // by a spectre or an eye, ever
}

// Findings is the floor's tally.
var Findings = ecs.NewResource[FindingsData]()

// ReadingData is an open dialogue box.
type ReadingData struct {
	Reader  ecs.Entity // zero while no box is open
	Subject ecs.Entity // a sign or a chest
	Prize   stats.ID   // what the chest held
}

// Reading makes the world wait for a player.
var Reading = ecs.NewResource[ReadingData]()

// The hero's moments.
var (
	Drank      = newMoment("drank")
	Discovered = newMoment("discovered") // of a secret
	Rattled    = newMoment("rattled")    // of a lock that no key fits
)

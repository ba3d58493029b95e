package components

import (
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
)

// PartyData is what keeps the players together.
type PartyData struct {
	Footings [command.MaxPlayers]fixed.Vec // where each last stood safely; zero before they have
	Wounds   int                           // half hearts that whoever left was short of, and comes back without
	Reviving int                           // ticks that a fallen player's partner has stood by them
}

// Party is the players' dealings with each other.
var Party = ecs.NewResource[PartyData]()

// The moments of two players.
var (
	Brought = newMoment("brought") // to a partner, from the edge of the screen
	Revived = newMoment("revived") // by a partner
)

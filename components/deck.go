package components

import (
	"threeroads/internal/ecs"
)

// DeckData makes the top of an entity's box a ledge.
type DeckData struct{ Gone bool }

// Deck is on moving platforms and crumbling floors.
var Deck = ecs.NewComponent[DeckData]()

// RiderData is the deck under a body.
type RiderData struct {
	On      ecs.Entity // or zero
	Through ecs.Entity // the one that it is dropping through
}

// Rider lets a body stand on decks.
var Rider = ecs.NewComponent[RiderData]()

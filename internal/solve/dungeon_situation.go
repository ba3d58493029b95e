package solve

import (
	"math/bits"

	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/nav"
	"threeroads/internal/stats"
	"threeroads/systems"
)

var (
	pickups = ecs.NewQuery(components.Pickup)
	holders = ecs.NewQuery(components.Holds).Without(components.Dead, components.Opened)
	blocks  = ecs.NewQuery(components.Pushable)
)

// situation is what has been done on a floor that bears on the way through it.
type situation struct {
	deeds  int    // grows with every step that cannot be undone
	key    uint64 // tells which steps they were
	blocks uint64 // where the blocks are bound
	leg    int    // waypoints passed
}

// Deeds for each stage of a key's life, after its being hidden, and of an arena's.
const (
	keyDropped, keyHeld, keyUsed = 1, 2, 3
	arenaLocked, arenaWon        = 1, 2
)

func situationOf(w *systems.World, leg int) situation {
	passed, satchel := components.Passage.Get(w.ECS).Passed, components.Satchel.Get(w.ECS)
	channels := uint64(*components.Channels.Get(w.ECS))
	s := situation{
		deeds: passed*deedsInAFloor + leg + (satchel.Keys+satchel.GreatKeys)*keyHeld + bits.OnesCount64(channels),
		key:   placeOf(passed, leg, satchel.Keys, satchel.GreatKeys, int(channels)),
		leg:   leg,
	}
	note := func(a systems.Actor, deeds int) {
		cell := systems.CellAt(a.Centre())
		s.deeds, s.key = s.deeds+deeds, s.key+placeOf(cell.X, cell.Y, deeds)
	}
	for item := range w.Actors(pickups) {
		if isKey(item.Stats) {
			note(item, keyDropped)
		}
	}
	for door := range w.Actors(locks) {
		if components.Opened.Has(w.ECS, door.Entity) {
			note(door, keyUsed)
		}
	}
	for plate := range w.Actors(plates) {
		if isDown(plate) && !needsBlock(plate) {
			note(plate, 1)
		}
	}
	for arena := range w.Actors(systems.Arenas) {
		if components.Arena.Get(w.ECS, arena.Entity).Locked {
			note(arena, arenaLocked)
		} else if arena.State() == "cleared" {
			note(arena, arenaWon)
		}
	}
	for block := range w.Actors(blocks) {
		s.blocks += markOf(boundFor(block))
	}
	return s
}

func isKey(row *stats.Row) bool { return row.Tower.Gives.Keys+row.Tower.Gives.GreatKeys > 0 }

func isDown(plate systems.Actor) bool { return components.Switch.Get(plate.World.ECS, plate.Entity).On }

func needsBlock(plate systems.Actor) bool { return plate.Stats.Behaviour == "block_plate" }

// boundFor is the cell in which a block will come to rest.
func boundFor(block systems.Actor) nav.Point {
	return systems.CellAt(block.Centre().Add(components.Pushable.Get(block.World.ECS, block.Entity).Goal.Sub(*block.Position())))
}

// markOf is a block's share of a sum that stands for where they all are.
func markOf(cell nav.Point) uint64 { return placeOf(cell.X, cell.Y) }

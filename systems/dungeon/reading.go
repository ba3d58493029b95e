package dungeon

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/stats"
	"threeroads/systems"
)

const (
	// armsLength is from a hero's box to what they can use: under a cell, so never through a wall.
	armsLength = 14 * fixed.One
	// readingTime keeps a hasty second press from closing the box unread.
	readingTime stats.Duration = 30 // ticks
)

var usable = ecs.NewQuery(components.Usable)

// sign shows its object's text.
var sign = systems.Behaviour{Machine: systems.Still, Place: func(a systems.Actor, object *level.Object) error {
	makeUsable(a)
	return require(object, "text")
}}

func makeUsable(a systems.Actor) {
	components.Usable.Add(a.World.ECS, a.Entity, components.UsableData{})
}

// findUsable notes the nearest thing within each hero's reach.
func findUsable(w *systems.World) {
	for a := range w.Actors(systems.LivingPlayers) {
		reach, near, least := a.Box().Grown(fixed.Vec{X: armsLength, Y: armsLength}), ecs.Entity{}, 2*systems.Tile
		for thing := range w.Actors(usable) {
			if offset := thing.Centre().Sub(a.Centre()); offset.Within(least) && reach.Overlaps(thing.Box()) {
				near, least = thing.Entity, offset.Len()
			}
		}
		heroOf(a).Near = near
	}
}

// uses returns the condition that a hero has pressed Interact beside a thing of some sort.
func uses(sort func(systems.Actor) bool) func(systems.Actor) bool {
	return func(a systems.Actor) bool {
		near := heroOf(a).Near
		return a.Player().Pressed.Has(command.Interact) && !waiting(a.World) &&
			components.Usable.Has(a.World.ECS, near) && sort(a.World.Actor(near))
	}
}

func isSign(a systems.Actor) bool { return !isChest(a) && !isBlock(a) }

func reading(w *systems.World) *components.ReadingData { return components.Reading.Get(w.ECS) }

// waiting reports whether a dialogue box is open.
func waiting(w *systems.World) bool { return reading(w).Reader != ecs.Entity{} }

func beginReading(a systems.Actor) {
	subject := a.World.Actor(heroOf(a).Near)
	a.Halt()
	a.Wait(readingTime)
	a.Face(subject.Centre().Sub(a.Centre()).Cardinal())
	*reading(a.World) = components.ReadingData{Reader: a.Entity, Subject: subject.Entity}
}

func doneReading(a systems.Actor) bool {
	return a.TimeUp() && a.Player().Pressed.Has(command.Interact|command.Attack|command.Special)
}

func endReading(a systems.Actor) { *reading(a.World) = components.ReadingData{} }

// closeUnreadBox lets the world go on if the reader has left the game.
func closeUnreadBox(w *systems.World) {
	if !w.ECS.Alive(reading(w).Reader) {
		*reading(w) = components.ReadingData{}
	}
}

// think runs every state machine or, while a box is open, only its reader's.
func think(w *systems.World) {
	if waiting(w) {
		w.Actor(reading(w).Reader).Think()
	} else {
		systems.Think(w)
	}
}

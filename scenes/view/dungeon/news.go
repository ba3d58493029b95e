package dungeon

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/scenes/view"
	"threeroads/systems"
)

const (
	newsTicks = 130
	// followThroughTicks is how long a hero who has just wounded the boss may go on swinging without being told off.
	followThroughTicks = 120
)

var plates = ecs.NewQuery(components.Switch)

// news is the latest toast, which says what has just happened, or why nothing did.
type news struct {
	toast
	adviseFrom int // the tick from which a blow on the boss's ward earns advice
}

type toast struct {
	id   string // a message
	left int    // what the message counts, if it counts anything
	at   int    // its tick
}

// follow takes in a tick's events. Of several, the last here is told.
func (n *news) follow(f *view.Frame) {
	w := f.Game.World
	for _, moment := range components.Entered.Read(w.ECS) {
		if plate := components.Switch.Get(w.ECS, moment.Entity); plate != nil && plate.On {
			if left := platesUp(w.Actor(moment.Entity)); left > 0 {
				n.tell(toast{"dungeon.plates", left, f.Ticks})
			}
		}
	}
	n.followWard(f)
	for _, moment := range components.Expired.Read(w.ECS) {
		if w.Stats.Row(moment.Kind).Behaviour == "boss" && bosses.Count(w.ECS) == 0 {
			n.tell(toast{id: "dungeon.bell_free", at: f.Ticks})
		}
	}
	for _, moment := range components.Rattled.Read(w.ECS) {
		id := "dungeon.locked"
		if components.Lock.Get(w.ECS, moment.Entity).Great {
			id = "dungeon.great_lock"
		}
		n.tell(toast{id: id, at: f.Ticks})
	}
	if len(components.Solved.Read(w.ECS)) > 0 {
		n.tell(toast{id: "dungeon.solved", at: f.Ticks})
	}
	if len(components.Discovered.Read(w.ECS)) > 0 {
		n.tell(toast{id: "dungeon.secret", at: f.Ticks})
	}
}

// followWard advises a hero who strikes the boss at the wrong time.
func (n *news) followWard(f *view.Frame) {
	w := f.Game.World
	for _, moment := range components.Hurt.Read(w.ECS) {
		if components.Boss.Has(w.ECS, moment.Entity) {
			n.adviseFrom = f.Ticks + followThroughTicks
		}
	}
	for _, moment := range components.Blocked.Read(w.ECS) {
		if components.Boss.Has(w.ECS, moment.Entity) && f.Ticks >= n.adviseFrom {
			n.tell(toast{id: "dungeon.warded", at: f.Ticks})
		}
	}
}

// tell leaves a toast that already says the same to run its course.
func (n *news) tell(latest toast) {
	if latest.id != n.id || latest.left != n.left || latest.at-n.at >= newsTicks {
		n.toast = latest
	}
}

// platesUp counts those that a plate's channel is still waiting for.
func platesUp(plate systems.Actor) (up int) {
	for other := range plate.World.Actors(plates) {
		if other.Channel() == plate.Channel() && !plate.ChannelOpen() && !components.Switch.Get(other.World.ECS, other.Entity).On {
			up++
		}
	}
	return up
}

func (n *news) draw(f *view.Frame) {
	switch {
	case n.left > 0:
		f.HUD.Toast(f.Words.Count(n.id, n.left), f.Ticks-n.at, newsTicks)
	case n.id != "":
		f.HUD.Toast(f.Words.Text(n.id), f.Ticks-n.at, newsTicks)
	}
}

// Package towntest plays in the town as a person would: through commands alone.
package towntest

import (
	"testing"

	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/nav"
	"threeroads/internal/sim"
	"threeroads/systems"
	"threeroads/systems/town"
)

// patience is the ticks after which a visitor gives up.
const patience = 90 * sim.TicksPerSecond

// Visitor is player one.
type Visitor struct {
	T    testing.TB
	Game *sim.Game
	Step func(command.Command) // plays a tick
}

// Find returns the first entity of a class, for which a property has a value if one is given.
func (v Visitor) Find(class string, property ...string) systems.Actor {
	v.T.Helper()
	for a := range v.Game.World.Actors(ecs.NewQuery(components.Kind)) {
		if a.Stats.Name == class && (len(property) == 0 || a.Object().Properties[property[0]] == property[1]) {
			return a
		}
	}
	v.T.Fatalf("%s has no %s %v", v.Game.World.Level.ID, class, property)
	return systems.Actor{}
}

// Press presses a button and lets it go.
func (v Visitor) Press(button command.Command) {
	v.Step(button)
	v.Step(0)
}

// WalkTo heads for something until a condition holds.
func (v Visitor) WalkTo(goal systems.Actor, arrived func() bool) {
	v.T.Helper()
	name, centre := goal.Stats.Name, goal.Centre()
	for ticks := 0; !arrived(); ticks++ {
		if ticks == patience {
			v.T.Fatalf("found no way to the %s in %s from %v", name, v.Game.World.Level.ID, systems.CellAt(v.Game.Player(0).Centre()))
		}
		if goal.World.ECS.Alive(goal.Entity) {
			centre = goal.Centre()
		}
		v.Step(v.towards(centre) | command.Special)
	}
	v.Step(0)
}

// towards steers along the shortest way round people to the open cell nearest a point, and then straight at it.
func (v Visitor) towards(goal fixed.Vec) (held command.Command) {
	from, grid := v.Game.Player(0).Centre(), v.Game.World.Grid.Paths
	start, end := systems.CellAt(from), systems.CellAt(goal)
	taken := map[nav.Point]bool{}
	for person := range v.Game.World.Actors(ecs.NewQuery(components.Roam)) {
		taken[systems.CellAt(person.Centre())] = true
	}
	firstStep, queue, best := map[nav.Point]nav.Point{start: start}, []nav.Point{start}, start
	for ; len(queue) > 0 && best != end; queue = queue[1:] {
		here := queue[0]
		if nav.Octile(here, end) < nav.Octile(best, end) {
			best = here
		}
		for _, step := range [...]nav.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next := nav.Point{X: here.X + step.X, Y: here.Y + step.Y}
			if _, seen := firstStep[next]; !seen && grid.Open(next) && (next == end || !taken[next]) {
				if firstStep[next], queue = firstStep[here], append(queue, next); here == start {
					firstStep[next] = next
				}
			}
		}
	}
	if best != start {
		goal = systems.CellBox(firstStep[best]).Centre()
	}
	const slack = 2 * fixed.One
	switch way := goal.Sub(from); {
	case way.X > slack:
		held = command.Right
	case way.X < -slack:
		held = command.Left
	}
	switch way := goal.Sub(from); {
	case way.Y > slack:
		held |= command.Down
	case way.Y < -slack:
		held |= command.Up
	}
	return held
}

// Enter goes through the doorway to another map.
func (v Visitor) Enter(id string) {
	v.T.Helper()
	v.WalkTo(v.Find("doorway", "to", id), func() bool { return v.Game.World.Level.ID == id })
}

// Take picks something up.
func (v Visitor) Take(class string) {
	v.T.Helper()
	item := v.Find(class)
	v.WalkTo(item, func() bool { return !item.World.ECS.Alive(item.Entity) })
}

// Greet walks up to something, and opens a conversation.
func (v Visitor) Greet(class string) {
	v.T.Helper()
	speaker := v.Find(class)
	v.WalkTo(speaker, func() bool {
		near, found := town.Near(v.Game.Player(0))
		return found && near.Entity == speaker.Entity
	})
	v.Press(command.Interact)
	if !town.Talking(v.Game.World) {
		v.T.Fatalf("the %s has nothing to say", class)
	}
}

// Talk hears something out, and gives the answers, each a line of the script, in order.
func (v Visitor) Talk(class string, answers ...string) {
	v.T.Helper()
	v.Greet(class)
	for w, presses := v.Game.World, 0; town.Talking(w); presses++ {
		open, scene := components.Conversation.Get(w.ECS), town.Scene(w)
		switch asked := town.Asking(w) && len(scene.Choices) > 0; {
		case presses == patience || asked && len(answers) == 0:
			v.T.Fatalf("the %s is stuck in the topic %s, with the answers %q left", class, scene.Topic, answers)
		case asked && scene.Choices[open.Cursor].Say != answers[0]:
			v.Press(command.Down)
		default:
			was := open.Scene
			if v.Press(command.Interact); asked && open.Scene != was {
				answers = answers[1:]
			}
		}
	}
	if len(answers) > 0 {
		v.T.Fatalf("the %s never asked for %q", class, answers)
	}
}

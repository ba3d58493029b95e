package systems

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"threeroads/components"
	"threeroads/internal/fault"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

// WaypointClass is a hint to the solver, which spawns nothing.
const WaypointClass = "waypoint"

var facings = map[string]fixed.Vec{
	"left": fixed.V(-1, 0), "right": fixed.V(1, 0), "up": fixed.V(0, -1), "down": fixed.V(0, 1),
}

// placeAll spawns the players, then the rest of the level's objects, and
// reports every object that it cannot place.
func (w *World) placeAll(playerRow string, players int) error {
	player := w.Stats.Find(playerRow)
	if player == nil || !w.isPlayer(player) || player.Health == 0 {
		return fmt.Errorf("the stats need a row %q with a player's behaviour and some health", playerRow)
	}
	start := slices.IndexFunc(w.Level.Objects, func(o level.Object) bool { return o.Class == level.StartClass })
	if start < 0 {
		return fmt.Errorf("%s: there is no object of class %q for the player to begin at", w.Level.File, level.StartClass)
	}
	for number := range players {
		a, err := w.Place(player, start)
		if err != nil {
			return err
		}
		a.Player().Number = number
	}
	var problems []error
	for i, object := range w.Level.Objects {
		switch row := w.Stats.Find(object.Class); {
		case i == start || object.Class == WaypointClass:
		case object.Class == level.StartClass:
			problems = append(problems, w.ObjectError(i, fault.SecondStart.Mark(errors.New("the level already has a start"))))
		case row == nil || row.Behaviour == "" || w.isPlayer(row):
			problems = append(problems, w.ObjectError(i, fault.UnknownClass.Mark(fmt.Errorf("the %s has no entity or prop of this class", w.Level.World))))
		default:
			_, err := w.Place(row, i)
			problems = append(problems, err)
		}
	}
	return errors.Join(problems...)
}

func (w *World) isPlayer(row *stats.Row) bool {
	return w.kinds[row.ID].Components.Includes(components.Player)
}

// Place spawns one of the level's objects.
func (w *World) Place(row *stats.Row, index int) (Actor, error) {
	object := &w.Level.Objects[index]
	a := w.Spawn(row.ID, Pixels(object.Feet))
	components.Origin.Set(w.ECS, a.Entity, index+1)
	// A drawn rectangle sizes a gate or an exit. What moves keeps its own size.
	if object.Width > 0 && object.Height > 0 && a.Body() == nil && a.Health() == nil {
		components.Size.Set(w.ECS, a.Entity, fixed.V(object.Width, object.Height))
	}
	if name, set := object.Properties["facing"]; set {
		facing, ok := facings[name]
		if !ok {
			return a, w.ObjectError(index, fault.BadProperty.About("facing", fmt.Errorf("facing is %q, not left, right, up or down", name)))
		}
		*a.Facing() = facing
	}
	err := a.wire(object)
	if place := w.kinds[row.ID].Place; err == nil && place != nil {
		err = place(a, object)
	}
	if err != nil {
		return a, w.ObjectError(index, err)
	}
	return a, nil
}

// ObjectError says which of the level's objects a problem is with.
func (w *World) ObjectError(index int, problem error) error {
	return w.Level.ObjectError(&w.Level.Objects[index], problem)
}

// Pixels converts a point on the map.
func Pixels(p level.Point) fixed.Vec { return fixed.V(p.X, p.Y) }

// PlacedFacing is the way that its object says to face, which is right by default.
func (a Actor) PlacedFacing() fixed.Vec {
	return facings[cmp.Or(a.Object().Properties["facing"], "right")]
}

package horde

import (
	"threeroads/components"
	"threeroads/internal/command"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/nav"
	"threeroads/systems"
)

const (
	// packed is the press at which spirits queue, and no longer walk on: about one in each square of ten pixels.
	packed = oneSpirit * 5 / 8
	// leastWill is the share of its pace, in 256ths, that a queueing spirit keeps.
	leastWill = 24
	// shove is the speed at which the press of one spirit moves another.
	shove = fixed.One * 3 / 2
	// bargingShove is the same for one who barges: too little to stop them, but enough to spread a pack.
	bargingShove = shove / 4
	// inertia is how many times the gap to the wanted velocity is halved, to give a tick's change.
	inertia = 3
	// longestStep is under a cell, so that nothing passes through a wall.
	longestStep = systems.Tile - 1
	// mostExpected bounds the memory that stats can ask for before anyone has come.
	mostExpected = 20_000
)

var marching = ecs.NewArchetype(components.Pace, components.Velocity)

var marchers = ecs.NewQuery(components.Pace)

// spirit is one of the crowd. It has nothing to decide, so its whole life is march.
var spirit = systems.Behaviour{
	Machine:    systems.Still,
	Components: marching.With(components.Crowd),
	Place:      placeSpirit,
}

// hound is a spirit that runs through the rest.
var hound = systems.Behaviour{
	Machine:    systems.Still,
	Components: spirit.Components.With(components.Barging),
	Place:      placeSpirit,
}

// streets is what the dead know of the map. None of it is state: it is rebuilt from the world on every tick.
type streets struct {
	flow  *nav.Flow
	press press
}

func (s *streets) start(w *systems.World) error {
	if err := check(w); err != nil {
		return err
	}
	lvl, largest := w.Level, 0
	for _, wave := range Tuning(w).Waves {
		largest = max(largest, int(wave.Crowd))
	}
	w.ExpectCrowd(min(largest, mostExpected))
	s.press = newPress(lvl.Width, lvl.Height)
	s.flow = nav.NewFlow(lvl.Width, lvl.Height, func(p nav.Point) bool { return !systems.StopsWalking.Stops(lvl.Cells[p.Y*lvl.Width+p.X]) })
	w.Flow = s.flow
	return nil
}

// aim points the flow at the living players.
func (s *streets) aim(w *systems.World) {
	goals := make([]nav.Point, 0, command.MaxPlayers)
	for player := range w.Actors(systems.LivingPlayers) {
		if at := player.Centre(); w.Grid.Bounds().Contains(at) {
			goals = append(goals, systems.CellAt(at))
		}
	}
	s.flow.Aim(goals)
}

// march moves the dead along the flow, apart from each other, and along any wall that they meet.
func (s *streets) march(w *systems.World) {
	size := w.Grid.Bounds().Max
	s.press.clear()
	for table := range marchers.Tables(w.ECS) {
		for _, feet := range components.Position.Column(table) {
			if onMap(feet, size) {
				s.press.add(feet)
			}
		}
	}
	for table := range marchers.Tables(w.ECS) {
		s.marchTable(w, table, size)
	}
}

// onMap is false only for what a level has placed outside it. Unsigned, one comparison tests both ends.
func onMap(at, size fixed.Vec) bool {
	return uint64(at.X) < uint64(size.X) && uint64(at.Y) < uint64(size.Y)
}

// marchTable is the inner loop of a tick, so it shifts where other code would divide.
func (s *streets) marchTable(w *systems.World, table ecs.Table, size fixed.Vec) {
	positions := components.Position.Column(table)
	paces := components.Pace.Column(table)[:len(positions)]
	velocities := components.Velocity.Column(table)[:len(positions)]
	facings := components.Facing.Column(table)[:len(positions)]
	will, give := int32(leastWill), shove/oneSpirit
	if len(positions) > 0 && components.Barging.Has(w.ECS, table.Entities()[0]) {
		will, give = 256, bargingShove/oneSpirit
	}
	for i, feet := range positions {
		if !onMap(feet, size) {
			continue
		}
		here, velocity := systems.CellAt(feet), velocities[i]
		if pace := paces[i]; pace != 0 {
			const unit = fixed.One / nav.WayLength
			flow := s.flow.Way(here)
			way := fixed.Vec{X: fixed.Num(flow.X) * unit, Y: fixed.Num(flow.Y) * unit}
			if flow.Near {
				way = toQuarry(w, feet).WithLen(fixed.One)
			}
			others, slopeX, slopeY := s.press.feel(feet)
			pace *= fixed.Num(max(will, 256-others*(1<<16/packed)>>8)) // now in 256ths
			velocity.X += (way.X*pace>>24 - fixed.Num(slopeX)*give - velocity.X) >> inertia
			velocity.Y += (way.Y*pace>>24 - fixed.Num(slopeY)*give - velocity.Y) >> inertia
			velocities[i], facings[i] = velocity, way
		}
		to := fixed.Vec{X: feet.X + min(longestStep, max(-longestStep, velocity.X)), Y: feet.Y + min(longestStep, max(-longestStep, velocity.Y))}
		if there := systems.CellAt(to); there != here {
			if !s.flow.Open(nav.Point{X: there.X, Y: here.Y}) {
				to.X, there.X = feet.X, here.X
			}
			if !s.flow.Open(there) {
				to.Y = feet.Y
			}
		}
		positions[i] = to
	}
}

// toQuarry is the offset from a point to the feet of the nearest living player, or zero.
func toQuarry(w *systems.World, from fixed.Vec) (nearest fixed.Vec) {
	found := false
	for e := range systems.LivingPlayers.Each(w.ECS) {
		if offset := components.Position.Get(w.ECS, e).Sub(from); !found || offset.Dot(offset) < nearest.Dot(nearest) {
			nearest, found = offset, true
		}
	}
	return nearest
}

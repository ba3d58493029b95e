package solve

import (
	"threeroads/components"
	"threeroads/internal/ecs"
	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/systems"
)

var (
	blockers = ecs.NewQuery(components.Blocker)
	gates    = ecs.NewQuery(components.Channel).Without(components.Switch, components.Pushable, components.Cycle)
)

// floorPlan is a floor as the planner sees it.
type floorPlan struct {
	world  *systems.World
	hero   nav.Point
	open   []bool // by cell, were there no blocks; a slash opens pots and false walls
	bare   []bool // by cell: a block can be pushed there
	blocks []nav.Point
	groups []components.ChannelID // of each block
	// wishes are the errands worth running, of which the first kind that can be reached wins.
	wishes [3][]errand

	steps []int // by cell, from the last flood: one more than the steps to it, or zero
	queue []nav.Point
}

func survey(hero systems.Actor, leg int) *floorPlan {
	w := hero.World
	systems.Block(w) // doors that opened on this tick are still stamped
	cells := len(w.Level.Cells)
	f := &floorPlan{world: w, hero: systems.CellAt(hero.Centre()), open: make([]bool, cells), bare: make([]bool, cells), steps: make([]int, cells)}
	for i := range cells {
		cell := w.Grid.At(nav.Point{X: i % w.Level.Width, Y: i / w.Level.Width})
		f.open[i], f.bare[i] = walkable(cell), cell == level.Open
	}
	for a := range w.Actors(blockers) {
		isBlock := components.Pushable.Has(w.ECS, a.Entity)
		if isBlock || a.Health() != nil {
			f.set(a.Box(), true, isBlock)
		}
		if isBlock {
			f.blocks, f.groups = append(f.blocks, boundFor(a)), append(f.groups, a.Channel())
		}
	}
	// A gate follows its channel and its arena a tick late.
	for gate := range w.Actors(gates) {
		lifted := gate.Channel() == 0 || gate.ChannelOpen()
		f.set(gate.Box(), lifted, lifted)
	}
	for door := range w.Actors(locks) {
		if components.Opened.Has(w.ECS, door.Entity) {
			f.set(door.Box(), true, true)
		}
	}
	f.wish(leg)
	return f
}

func walkable(cell level.Cell) bool { return !systems.StopsWalking.Stops(cell) && cell != level.Pit }

func (f *floorPlan) inside(p nav.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < f.world.Level.Width && p.Y < f.world.Level.Height
}

func (f *floorPlan) index(p nav.Point) int { return p.Y*f.world.Level.Width + p.X }

func (f *floorPlan) set(area fixed.Box, open, bare bool) {
	for p := range systems.CellsUnder(area) {
		if f.inside(p) {
			cell := f.world.Level.Cells[f.index(p)]
			f.open[f.index(p)], f.bare[f.index(p)] = open && walkable(cell), bare && cell == level.Open
		}
	}
}

// wish lists the next waypoint, then the goal or the boss that keeps it, then
// whatever might open the way.
func (f *floorPlan) wish(leg int) {
	w, satchel := f.world, components.Satchel.Get(f.world.ECS)
	if area, ok := waypoint(w, leg); ok {
		f.wishes[0] = touching(area)
	}
	for boss := range w.Actors(bosses) {
		f.wishes[1] = append(f.wishes[1], striking(boss))
	}
	for goal := range w.Actors(systems.Goals) {
		if bosses.Count(w.ECS) == 0 {
			f.wishes[1] = append(f.wishes[1], touching(goal.Box())...)
		}
	}
	add := func(errands ...errand) { f.wishes[2] = append(f.wishes[2], errands...) }
	for item := range w.Actors(pickups) {
		if isKey(item.Stats) {
			add(touching(item.Box())...)
		}
	}
	for holder := range w.Actors(holders) {
		switch {
		case !isKey(w.Stats.Row(components.Holds.Get(w.ECS, holder.Entity).Kind)):
		case holder.Health() != nil:
			add(striking(holder))
		default:
			add(leaning(systems.CellBox(systems.CellAt(holder.Centre())), true)...)
		}
	}
	for door := range w.Actors(locks) {
		great := components.Lock.Get(w.ECS, door.Entity).Great
		if fits := great && satchel.GreatKeys > 0 || !great && satchel.Keys > 0; fits && !components.Opened.Has(w.ECS, door.Entity) {
			add(leaning(door.Box(), false)...)
		}
	}
	for plate := range w.Actors(plates) {
		if !isDown(plate) && !needsBlock(plate) {
			add(errand{cell: systems.CellAt(plate.Centre()), touch: plate.Box()})
		}
	}
}

func touching(area fixed.Box) (errands []errand) {
	for p := range systems.CellsUnder(area) {
		errands = append(errands, errand{cell: p, touch: area})
	}
	return errands
}

func striking(a systems.Actor) errand {
	return errand{cell: systems.CellAt(a.Centre()), quarry: a.Entity}
}

func leaning(area fixed.Box, use bool) (errands []errand) {
	for p := range systems.CellsUnder(area) {
		for _, s := range sides {
			errands = append(errands, errand{cell: s.before(p), lean: s, use: use})
		}
	}
	return errands
}

// flood counts the steps to every cell that a hero can walk to.
func (f *floorPlan) flood(hero nav.Point, blocks []nav.Point) {
	clear(f.steps)
	for _, block := range blocks {
		f.steps[f.index(block)] = -1
	}
	f.queue, f.steps[f.index(hero)] = append(f.queue[:0], hero), 1
	for i := 0; i < len(f.queue); i++ {
		for _, s := range sides {
			if next := s.from(f.queue[i]); f.inside(next) && f.open[f.index(next)] && f.steps[f.index(next)] == 0 {
				f.queue, f.steps[f.index(next)] = append(f.queue, next), f.steps[f.index(f.queue[i])]+1
			}
		}
	}
}

func (f *floorPlan) reached(p nav.Point) bool { return f.inside(p) && f.steps[f.index(p)] > 0 }

// nearestWish is the best errand that the last flood reached, or nil.
func (f *floorPlan) nearestWish() (best *errand) {
	for _, kind := range f.wishes {
		for i, e := range kind {
			if f.reached(e.cell) && (best == nil || f.steps[f.index(e.cell)] < f.steps[f.index(best.cell)]) {
				best = &kind[i]
			}
		}
		if best != nil {
			break
		}
	}
	return best
}

// among returns an errand as it is run with the blocks in certain cells.
func (f *floorPlan) among(blocks []nav.Point, e errand) errand {
	e.grid, e.fields = nav.NewGrid(f.world.Level.Width, f.world.Level.Height), map[nav.Point]nav.Field{}
	for i, open := range f.open {
		e.grid.Set(nav.Point{X: i % f.world.Level.Width, Y: i / f.world.Level.Width}, open)
	}
	for _, block := range blocks {
		e.grid.Set(block, false)
		e.blocks += markOf(block)
	}
	return e
}

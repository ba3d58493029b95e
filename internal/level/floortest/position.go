package floortest

import (
	"slices"

	"threeroads/internal/level"
)

const mostBlocks = 3 // in one puzzle

// position is a state of the floor.
type position struct {
	done   deeds
	hero   int             // the first cell that they can walk to, which stands for all the others
	puzzle int             // one more than that whose blocks have moved, or zero
	blocks [mostBlocks]int // where they are
	pusher int             // where putting them back leaves the hero
}

// blocksOf is where the blocks of a puzzle stand.
func (f *floor) blocksOf(p position, puzzle int) []int {
	if p.puzzle == puzzle+1 {
		return p.blocks[:len(f.puzzles[puzzle])]
	}
	return f.puzzles[puzzle]
}

// hasBlock reports whether any block stands on a cell.
func (f *floor) hasBlock(p position, cell int) bool {
	for puzzle := range f.puzzles {
		if slices.Contains(f.blocksOf(p, puzzle), cell) {
			return true
		}
	}
	return false
}

// unbarred reports whether a cell was free of doors and blocks in the last flood.
func (f *floor) unbarred(done deeds, cell int) bool {
	return f.barring[cell]&^done == 0 && f.closedTo[cell] != f.floods
}

func (f *floor) bearsHero(done deeds, cell int) bool {
	return (f.cells[cell] == level.Open || f.cells[cell] == level.Safe) && f.unbarred(done, cell)
}

// flood marks the cells that the hero can walk to. Pots and false walls give way to a slash.
func (f *floor) flood(p position) {
	f.floods++
	for puzzle := range f.puzzles {
		for _, block := range f.blocksOf(p, puzzle) {
			f.closedTo[block] = f.floods
		}
	}
	f.queue, f.reachedBy[p.hero] = append(f.queue[:0], p.hero), f.floods
	for i := 0; i < len(f.queue); i++ {
		for _, step := range f.steps {
			next := f.queue[i] + step
			if f.holds(next) && !f.reached(next) && f.bearsHero(p.done, next) {
				f.queue, f.reachedBy[next] = append(f.queue, next), f.floods
			}
		}
	}
}

func (f *floor) reached(cell int) bool { return f.holds(cell) && f.reachedBy[cell] == f.floods }

func (f *floor) touches(th *thing) bool { return slices.ContainsFunc(th.approaches, f.reached) }

// settle does all that can only help: it takes keys, treads on plates and opens channels.
func (f *floor) settle(p position) position {
	for {
		f.flood(p)
		before := p.done
		for _, key := range f.keys {
			if f.touches(key) {
				p.done |= key.deed
			}
		}
		if p.done |= f.pressed(p); p.done == before {
			p.hero, f.everDone = slices.Min(f.queue), f.everDone|p.done
			return p
		}
	}
}

// pressed returns the plates that stay down, and the channels whose plates are all down.
func (f *floor) pressed(p position) deeds {
	var down, channels, waiting deeds
	for _, plate := range f.plates {
		channels |= plate.channel
		weighed := f.hasBlock(p, plate.cells[0])
		if plate.Class == "plate" && (weighed || p.done&plate.deed != 0 || f.touches(plate)) {
			down |= plate.deed
		} else if !weighed {
			waiting |= plate.channel
		}
	}
	return down | channels&^waiting
}

// movesFrom lists what the hero may choose to do. The last flood must be of this position.
func (f *floor) movesFrom(p position) (moves []position) {
	for _, lock := range f.locks {
		if p.done&lock.deed == 0 && f.touches(lock) && f.canUnlock(p, lock) {
			opened := p
			opened.done |= lock.deed
			moves = append(moves, opened)
		}
	}
	for puzzle := range f.puzzles {
		if p.puzzle == 0 || p.puzzle == puzzle+1 {
			moves = append(moves, f.pushes(p, puzzle)...)
		}
	}
	if p.puzzle != 0 && f.besideMovedBlock(p) {
		moves = append(moves, position{done: p.done, hero: p.pusher})
	}
	return moves
}

// canUnlock knows that a small key is used up, and that the great key is kept.
func (f *floor) canUnlock(p position, lock *thing) bool {
	count := func(things []*thing, kind string) (done int) {
		for _, th := range things {
			if giftOf(th) == kind && p.done&th.deed != 0 {
				done++
			}
		}
		return done
	}
	if lock.Class == "door_great" {
		return count(f.keys, "great_key") > 0
	}
	return count(f.keys, "key") > count(f.locks, "door_locked")
}

func (f *floor) pushes(p position, puzzle int) (moves []position) {
	blocks := f.blocksOf(p, puzzle)
	for i, block := range blocks {
		for _, step := range f.steps {
			to := block + step
			if !f.reached(block-step) || !f.holds(to) || !f.unbarred(p.done, to) || f.cells[to] != level.Open {
				continue
			}
			if other := f.pushedBy[to]; other != 0 && other != puzzle+1 {
				f.t.Fatal("the blocks of two puzzles can meet: fence them apart, or give them one channel")
			}
			f.pushedBy[to] = puzzle + 1
			next := position{done: p.done, hero: block - step, puzzle: puzzle + 1, pusher: p.pusher}
			if p.puzzle == 0 {
				next.pusher = p.hero
			}
			copy(next.blocks[:], blocks)
			next.blocks[i] = to
			moves = append(moves, next)
		}
	}
	return moves
}

func (f *floor) besideMovedBlock(p position) bool {
	for i, block := range f.blocksOf(p, p.puzzle-1) {
		if block != f.puzzles[p.puzzle-1][i] && slices.ContainsFunc(f.around([]int{block}), f.reached) {
			return true
		}
	}
	return false
}

// Package floortest lets tests try every order of using a dungeon floor's keys,
// and every way of pushing its blocks. It follows docs/dungeon.md cell by cell,
// and takes it that every fight can be won and every trap passed.
package floortest

import (
	"slices"
	"testing"

	"threeroads/internal/level"
)

// Report is what a search of a floor found.
type Report struct {
	// Positions counts the distinct states of the floor that a hero can bring about.
	Positions int
	// Traps counts those from which the floor can no longer be won.
	Traps int
	// Unreached lists the objects that a hero can never get to, and the plates
	// whose channel never opens.
	Unreached []level.Object
}

// Search visits every position of a floor. It moves one puzzle's blocks at a
// time, so it fails the test if the blocks of two could ever meet.
func Search(t testing.TB, lvl *level.Level) Report {
	t.Helper()
	f := newFloor(t, lvl)
	var (
		positions []position
		before    [][]int // by position: those that lead to it
		won       []int
		ids       = map[position]int{}
	)
	visit := func(p position) int {
		p = f.settle(p)
		id, known := ids[p]
		if !known {
			id, ids[p] = len(positions), len(positions)
			positions, before = append(positions, p), append(before, nil)
		}
		return id
	}
	visit(position{hero: f.start})
	for id := 0; id != len(positions); id++ { // which grows as it goes
		f.flood(positions[id])
		if slices.ContainsFunc(f.goals, f.touches) {
			won = append(won, id)
		}
		for _, next := range f.movesFrom(positions[id]) {
			to := visit(next)
			before[to] = append(before[to], id)
		}
	}
	return Report{len(positions), len(positions) - countLeadingTo(won, before), f.unreached()}
}

// countLeadingTo counts the ends, and the positions from which one can be reached.
func countLeadingTo(ends []int, before [][]int) (count int) {
	counted := make([]bool, len(before))
	for len(ends) > 0 {
		id := ends[0]
		if ends = ends[1:]; !counted[id] {
			counted[id] = true
			count++
			ends = append(ends, before[id]...)
		}
	}
	return count
}

func (f *floor) unreached() (objects []level.Object) {
	for _, th := range f.things {
		stuck := isPlate(th) && f.everDone&th.channel == 0
		if stuck || !slices.ContainsFunc(th.approaches, func(cell int) bool { return f.reachedBy[cell] > 0 }) {
			objects = append(objects, th.Object)
		}
	}
	return objects
}

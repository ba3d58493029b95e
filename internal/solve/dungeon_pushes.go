package solve

import (
	"image"
	"slices"

	"threeroads/components"
	"threeroads/internal/grid"
	"threeroads/internal/nav"
	"threeroads/systems"
)

const (
	mostArrangements = 100_000 // of blocks, tried before giving up
	puzzleReach      = 10      // cells within which blocks with no channel are one puzzle
	plateGreed       = 3       // a cell nearer to a plate is worth this many pushes
)

// arrangement is where the blocks stand after some pushes.
type arrangement struct {
	blocks []nav.Point
	hero   nav.Point
	first  int // the block that was pushed first, which decides the puzzle
	pushes int
	parent *arrangement
	push   errand // that made it from its parent
}

// plan finds the next errand, after any pushes that it takes to reach one or to
// open a channel. It is nil if nothing more can be done.
func (f *floorPlan) plan() []errand {
	var frontier nav.Heap[*arrangement]
	frontier.Push(&arrangement{blocks: f.blocks, hero: f.hero}, 0)
	seen, channels := map[uint64]bool{}, f.blockPlates()
	for tried := 0; frontier.Len() > 0 && tried < mostArrangements; tried++ {
		now, _ := frontier.Pop()
		f.flood(now.hero, now.blocks)
		if wish := f.nearestWish(); wish != nil {
			return f.errandsTo(now, *wish)
		}
		if now.pushes > 0 && shortfall(channels, now.blocks) == 0 {
			return f.errandsTo(now, errand{cell: now.push.cell}) // and wait for it to slide home
		}
		// The first cell that the hero can reach stands for all of them.
		key := uint64(slices.IndexFunc(f.steps, func(steps int) bool { return steps > 0 }))
		for _, block := range now.blocks {
			key += markOf(block)
		}
		if seen[key] {
			continue
		}
		seen[key] = true
		for _, next := range f.pushesFrom(now) {
			frontier.Push(next, next.pushes+plateGreed*shortfall(channels, next.blocks))
		}
	}
	return nil
}

func (f *floorPlan) pushesFrom(now *arrangement) (all []*arrangement) {
	for i, block := range now.blocks {
		first := now.first
		if now.pushes == 0 {
			first = i
		}
		if f.groups[i] != f.groups[first] || f.groups[i] == 0 && cellsApart(f.blocks[i], f.blocks[first]) > puzzleReach {
			continue
		}
		for _, s := range sides {
			if to := s.from(block); f.reached(s.before(block)) && f.inside(to) && f.bare[f.index(to)] && !slices.Contains(now.blocks, to) {
				moved := slices.Clone(now.blocks)
				moved[i] = to
				all = append(all, &arrangement{moved, block, first, now.pushes + 1, now, errand{cell: s.before(block), lean: s}})
			}
		}
	}
	return all
}

func (f *floorPlan) errandsTo(end *arrangement, last errand) []errand {
	errands := []errand{f.among(end.blocks, last)}
	for at := end; at.parent != nil; at = at.parent {
		errands = append(errands, f.among(at.parent.blocks, at.push))
	}
	slices.Reverse(errands)
	return errands
}

// blockPlates lists, for each channel that is shut, the plates that still need a block.
func (f *floorPlan) blockPlates() (channels [][]nav.Point) {
	var ids []components.ChannelID
	for plate := range f.world.Actors(plates) {
		if plate.ChannelOpen() || isDown(plate) && !needsBlock(plate) {
			continue
		}
		if !slices.Contains(ids, plate.Channel()) {
			ids, channels = append(ids, plate.Channel()), append(channels, nil)
		}
		i := slices.Index(ids, plate.Channel())
		channels[i] = append(channels[i], systems.CellAt(plate.Centre()))
	}
	return channels
}

// shortfall is how far the blocks are from opening the channel that they are nearest to opening.
func shortfall(channels [][]nav.Point, blocks []nav.Point) int {
	least := lostCost
	for _, plates := range channels {
		sum := 0
		for _, plate := range plates {
			nearest := lostCost
			for _, block := range blocks {
				nearest = min(nearest, cellsApart(block, plate))
			}
			sum += nearest
		}
		least = min(least, sum)
	}
	return least
}

func cellsApart(a, b nav.Point) int { return grid.Steps(image.Point(a), image.Point(b)) }

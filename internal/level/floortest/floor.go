package floortest

import (
	"cmp"
	"slices"
	"testing"

	"threeroads/internal/level"
)

// deeds is a set of what has been done for good: a bit for each key, lock, plate and channel.
type deeds uint64

// thing is an object and the cells that matter to it.
type thing struct {
	level.Object
	cells      []int
	approaches []int // where a hero stands to take, open or use it
	deed       deeds // of taking, unlocking or pressing it
	channel    deeds
}

// floor is a level as the search sees it. Cells go by their index.
type floor struct {
	t       testing.TB
	cells   []level.Cell
	steps   [4]int
	start   int
	things  []*thing
	barring []deeds // by cell: what opens the door there
	puzzles [][]int // the homes of blocks that go back together
	lastBit deeds

	keys, locks, plates, goals []*thing

	pushedBy  []int // by cell: one more than the puzzle whose blocks have been there
	reachedBy []int // by cell: the number of the last flood that reached it
	closedTo  []int // by cell: that of the last flood that found a block there
	floods    int
	everDone  deeds
	queue     []int
}

func newFloor(t testing.TB, lvl *level.Level) *floor {
	t.Helper()
	size := len(lvl.Cells)
	f := &floor{
		t: t, cells: slices.Clone(lvl.Cells), steps: [...]int{-1, 1, -lvl.Width, lvl.Width},
		barring: make([]deeds, size), pushedBy: make([]int, size), reachedBy: make([]int, size), closedTo: make([]int, size),
	}
	channels, puzzles := map[string]deeds{"": 0}, map[string]int{}
	for _, object := range lvl.Objects {
		name := object.Properties["channel"]
		if _, known := channels[name]; !known {
			channels[name] = f.newDeed()
		}
		th := &thing{Object: object, cells: cellsUnder(object, lvl.Width), channel: channels[name]}
		th.approaches = th.cells
		f.add(th)
		if object.Class != "block" {
			continue
		}
		if _, known := puzzles[name]; !known || name == "" {
			puzzles[name], f.puzzles = len(f.puzzles), append(f.puzzles, nil)
		}
		homes := &f.puzzles[puzzles[name]]
		if *homes = append(*homes, th.cells[0]); len(*homes) > mostBlocks {
			t.Fatalf("the channel %q has over %d blocks, too many to search", name, mostBlocks)
		}
	}
	return f
}

func (f *floor) add(th *thing) {
	f.things = append(f.things, th)
	switch th.Class {
	case "start":
		f.start = th.cells[0]
	case "stairs", "bell":
		f.goals = append(f.goals, th)
	case "chest", "sign":
		f.cells[th.cells[0]], th.approaches = level.Low, f.around(th.cells)
	case "block":
		th.approaches = f.around(th.cells)
	case "door_locked", "door_great":
		th.deed, th.approaches, f.locks = f.newDeed(), f.around(th.cells), append(f.locks, th)
	}
	if th.deed != 0 || th.Class == "door_shutter" {
		for _, cell := range th.cells {
			f.barring[cell] = cmp.Or(th.deed, th.channel)
		}
	}
	if isPlate(th) {
		th.deed, f.plates = f.newDeed(), append(f.plates, th)
	}
	if gift := giftOf(th); gift == "key" || gift == "great_key" {
		th.deed, f.keys = f.newDeed(), append(f.keys, th)
	}
}

func isPlate(th *thing) bool { return th.Class == "plate" || th.Class == "block_plate" }

func giftOf(th *thing) string { return cmp.Or(th.Properties["holds"], th.Class) }

func (f *floor) newDeed() deeds {
	if f.lastBit == 1<<63 {
		f.t.Fatal("the floor has over 64 keys, locks, plates and channels, too many to search")
	}
	f.lastBit = max(1, f.lastBit<<1)
	return f.lastBit
}

func (f *floor) around(cells []int) (beside []int) {
	for _, cell := range cells {
		for _, step := range f.steps {
			if f.holds(cell + step) {
				beside = append(beside, cell+step)
			}
		}
	}
	return beside
}

func (f *floor) holds(cell int) bool { return cell >= 0 && cell < len(f.cells) }

// cellsUnder is those of a rectangle, or the one that a point's feet are in.
func cellsUnder(object level.Object, width int) (cells []int) {
	left, bottom := object.Feet.X-object.Width/2, object.Feet.Y-1
	right, top := left+max(object.Width, 1)-1, bottom-max(object.Height, 1)+1
	for row := top / level.TileSize; row <= bottom/level.TileSize; row++ {
		for column := left / level.TileSize; column <= right/level.TileSize; column++ {
			cells = append(cells, row*width+column)
		}
	}
	return cells
}

package floortest_test

import (
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/floortest"
	"threeroads/internal/level/leveltest"
)

// search tries a corridor with an object at each mark: @ start, > stairs, k key,
// L lock, B block, X its plate, | its shutter.
func search(t *testing.T, corridor string) floortest.Report {
	t.Helper()
	classes := map[rune]string{'@': "start", '>': "stairs", 'k': "key", 'L': "door_locked", 'B': "block", 'X': "block_plate", '|': "door_shutter"}
	var (
		wall, row string
		objects   []level.Object
	)
	for column, mark := range corridor {
		if class, marked := classes[mark]; marked {
			object := leveltest.At(class, column, 1)
			if mark == 'B' || mark == 'X' || mark == '|' {
				object.Properties = level.Properties{"channel": "gate"}
			}
			objects, mark = append(objects, object), '.'
		}
		wall, row = wall+"#", row+string(mark)
	}
	return floortest.Search(t, leveltest.New(t, level.Dungeon, []string{wall, row, wall}, objects...))
}

func TestTheSearchFindsTrapsAndWhatCannotBeReached(t *testing.T) {
	for _, c := range []struct {
		name, corridor   string
		traps, unreached int
	}{
		{"a key for each lock", "#.kL.@k.L>#", 0, 0},
		{"a key that can be wasted", "#..L.@k.L>#", 1, 0},
		{"a key behind its own lock", "#@.Lk>#", 1, 2},
		{"a block pushed past its plate is put back", "#>|@B.X..#", 0, 0},
		{"a block does not cross a pit", "#>|@BOX#", 1, 3},
	} {
		if got := search(t, c.corridor); got.Traps != c.traps || len(got.Unreached) != c.unreached {
			t.Errorf("%s: %d traps and %d objects unreached, want %d and %d", c.name, got.Traps, len(got.Unreached), c.traps, c.unreached)
		}
	}
}

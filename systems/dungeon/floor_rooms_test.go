package dungeon_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"threeroads/internal/fixed"
	"threeroads/internal/level"
	"threeroads/internal/nav"
	"threeroads/internal/tiled"
	"threeroads/systems"
)

// leastRoom is how many cells of a room touch no wall. A corridor has none, and an alcove a few.
const leastRoom = 12

// chamber is a room of a designed floor.
type chamber struct {
	floor *level.Level
	area  image.Rectangle // in cells
}

func cellOf(feet level.Point) nav.Point { return systems.CellAt(fixed.V(feet.X, feet.Y-1)) }

// chambersOf finds the rooms in the bottom layer, whose first tile is wall.
func chambersOf(t *testing.T, floor *level.Level) (rooms []chamber) {
	t.Helper()
	source, err := tiled.Parse(floor.File, floor.Source)
	if err != nil {
		t.Fatal(err)
	}
	tiles, clearOfWalls := source.Leaves()[0].Tiles, map[image.Point]bool{}
	var order []image.Point
	for y := 1; y < floor.Height-1; y++ {
		for x := 1; x < floor.Width-1; x++ {
			row := func(dy int) []tiled.GID { return tiles[(y+dy)*floor.Width+x-1:][:3] }
			if !slices.Contains(slices.Concat(row(-1), row(0), row(1)), tiles[0]) {
				clearOfWalls[image.Pt(x, y)], order = true, append(order, image.Pt(x, y))
			}
		}
	}
	for _, seed := range order {
		area, size := image.Rectangle{}, 0
		for queue := []image.Point{seed}; len(queue) > 0; queue = queue[1:] {
			if p := queue[0]; clearOfWalls[p] {
				delete(clearOfWalls, p)
				area, size = area.Union(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2)), size+1
				queue = append(queue, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
			}
		}
		if size >= leastRoom {
			rooms = append(rooms, chamber{floor, area})
		}
	}
	return rooms
}

// obstacles is every cell but bare floor, counted from a top corner.
func (c chamber) obstacles(fromRight bool) map[image.Point]level.Cell {
	found := map[image.Point]level.Cell{}
	for y := range c.area.Dy() {
		for x := range c.area.Dx() {
			column := c.area.Min.X + x
			if fromRight {
				column = c.area.Max.X - 1 - x
			}
			if cell := c.floor.Cells[(c.area.Min.Y+y)*c.floor.Width+column]; cell != level.Open {
				found[image.Pt(x, y)] = cell
			}
		}
	}
	return found
}

// likeness is the percentage of obstacles that two rooms share, one of them mirrored or not.
func likeness(a, b chamber) (most int) {
	ours := a.obstacles(false)
	for _, mirrored := range []bool{false, true} {
		theirs, shared := b.obstacles(mirrored), 0
		for y := range a.area.Dy() {
			for x := range a.area.Dx() {
				if cell, ok := ours[image.Pt(x, y)]; ok && theirs[image.Pt(x, y)] == cell {
					shared++
				}
			}
		}
		most = max(most, 100*shared/max(len(ours), len(theirs), 1))
	}
	return most
}

func TestEachFloorHasSixRoomsOrMoreAndNoneIsFiller(t *testing.T) {
	onEachFloor(t, func(t *testing.T, floor *level.Level) {
		rooms := chambersOf(t, floor)
		if len(rooms) < 6 {
			t.Errorf("it has %d rooms", len(rooms))
		}
		for _, room := range rooms {
			if !slices.ContainsFunc(floor.Objects, func(o level.Object) bool {
				matters := slices.ContainsFunc([]string{"spectr", "boss", "trap", "plate", "block", "chest"}, func(sort string) bool {
					return strings.HasPrefix(o.Class, sort)
				})
				return matters && image.Point(cellOf(o.Feet)).In(room.area)
			}) {
				t.Errorf("the room at %v has no foe, trap, puzzle or treasure", room.area)
			}
		}
		t.Logf("%d rooms", len(rooms))
	})
}

func TestNoRoomRepeats(t *testing.T) {
	const mostAlike = 70 // percent
	var rooms []chamber
	for _, floor := range designedFloors(t) {
		rooms = append(rooms, chambersOf(t, floor)...)
	}
	for i, a := range rooms {
		for _, b := range rooms[:i] {
			if alike := likeness(a, b); alike > mostAlike {
				t.Errorf("%s at %v and %s at %v are %d%% alike", a.floor.ID, a.area, b.floor.ID, b.area, alike)
			}
		}
	}
}

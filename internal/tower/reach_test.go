package tower

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"threeroads/internal/grid"
	"threeroads/internal/level"
)

// survey parts a floor into the regions between its doors, from its cells and
// objects alone: it knows nothing of how they were planned.
type survey struct {
	*Floor
	regions []int // by cell: from 1, or zero
	doors   []door
}

type door struct {
	level.Object
	sides [2]int // regions
}

func cellOf(o level.Object) image.Point { return image.Pt(o.Feet.X, o.Feet.Y-1).Div(level.TileSize) }

func newSurvey(f *Floor) *survey {
	s := &survey{Floor: f, regions: make([]int, f.Width*f.Height)}
	const inDoor = -1
	for _, o := range f.Objects {
		if o.Class == lockedDoor || o.Class == greatDoor || o.Class == shutter {
			s.doors = append(s.doors, door{Object: o})
			s.regions[f.index(cellOf(o))] = inDoor
			s.regions[f.index(image.Pt(o.Feet.X-o.Width/2, o.Feet.Y-o.Height).Div(level.TileSize))] = inDoor
		}
	}
	var stack []image.Point
	for cell := range grid.Cells(image.Rect(0, 0, f.Width, f.Height)) {
		if s.regions[f.index(cell)] != 0 || !f.Walkable(cell) {
			continue
		}
		for stack = append(stack, cell); len(stack) > 0; {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, side := range sides {
				if next := at.Add(side); s.regions[f.index(next)] == 0 && f.Walkable(next) {
					s.regions[f.index(next)], stack = f.index(cell), append(stack, next)
				}
			}
		}
	}
	for i, d := range s.doors {
		through := east
		if d.Width > d.Height {
			through = south
		}
		s.doors[i].sides = [2]int{s.regions[f.index(cellOf(d.Object).Add(through))], s.regions[f.index(cellOf(d.Object).Sub(through))]}
	}
	return s
}

func (s *survey) reaches(regions []int, o level.Object) bool {
	within := func(cell image.Point) bool { return slices.Contains(regions, s.regions[s.index(cell)]) }
	if o.Class == chestClass {
		return slices.ContainsFunc(sides, func(side image.Point) bool { return within(cellOf(o).Add(side)) })
	}
	return within(cellOf(o)) && !slices.ContainsFunc(o.Route, func(p level.Point) bool { return !within(cellOf(level.Object{Feet: p})) })
}

// explore opens doors in every order, and fails if any order ends with something out of reach.
func (s *survey) explore(regions []int, opened uint) error {
	have := map[string]int{} // keys by name, and plates by channel
	for _, o := range s.Objects {
		if (o.Class == chestClass || o.Class == "plate") && s.reaches(regions, o) {
			have[o.Properties["holds"]+o.Properties["channel"]]++
		}
	}
	for i, d := range s.doors {
		if d.Class == lockedDoor && opened&(1<<i) != 0 {
			have["key"]--
		}
	}
	stuck := true
	for i, d := range s.doors {
		needs := map[string]string{lockedDoor: "key", greatDoor: "great_key", shutter: d.Properties["channel"]}[d.Class]
		if opened&(1<<i) == 0 && have[needs] > 0 && (slices.Contains(regions, d.sides[0]) || slices.Contains(regions, d.sides[1])) {
			stuck = false
			if err := s.explore(slices.Concat(regions, d.sides[:]), opened|1<<i); err != nil {
				return err
			}
		}
	}
	for _, o := range s.Objects {
		matters := o.Class == stairsClass || o.Class == "coin" || o.Class == "heart" || o.Class == "potion" || o.Class == "plate" || o.Class == chestClass || o.Route != nil
		if stuck && matters && !s.reaches(regions, o) {
			return fmt.Errorf("with doors %b open, the %s at %v is out of reach", opened, o.Class, o.Feet)
		}
	}
	return nil
}

func (s *survey) first(class string) level.Object {
	return s.Objects[slices.IndexFunc(s.Objects, func(o level.Object) bool { return o.Class == class })]
}

func (s *survey) startRegions() []int { return []int{s.regions[s.index(cellOf(s.first("start")))]} }

func TestNoKeyOrExitIsOutOfReachInTenThousandFloorsWhateverTheOrderOfLocks(t *testing.T) {
	shipped := open(t)
	for seed := range uint64(10_000) {
		number := 1 + int(seed%20)
		s := newSurvey(generate(t, shipped, seed, number))
		if err := s.explore(s.startRegions(), 0); err != nil {
			t.Fatalf("seed %d, floor %d: %v", seed, number, err)
		}
		if s.reaches(s.startRegions(), s.first(stairsClass)) {
			t.Fatalf("seed %d, floor %d: no lock guards the stairs", seed, number)
		}
	}
}

func TestThatSurveyNoticesAnyMissingKeyOrPlate(t *testing.T) {
	floor := generate(t, open(t), 1, 16)
	whole, removed := floor.Objects, 0
	for i, o := range whole {
		if holds := o.Properties["holds"]; holds == "key" || holds == "great_key" || o.Class == "plate" {
			floor.Objects = slices.Delete(slices.Clone(whole), i, i+1)
			if s := newSurvey(floor); s.explore(s.startRegions(), 0) == nil {
				t.Errorf("it did not miss %+v", o)
			}
			removed++
		}
	}
	if removed != 3 {
		t.Errorf("the floor had %d keys and plates", removed)
	}
}

package tower

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"threeroads/internal/level"
)

// The marks of a plan that are neither terrain nor in a legend.
const (
	prizeMark   = '$'
	firstRoute  = "1234"
	secondRoute = "5678"
)

// terrainMarks draws the ground. No terrain stands for the room's own floor.
var terrainMarks = map[byte]patch{
	'.': {}, 'c': {over: carpet}, '#': {ground: wall}, ',': {ground: flagstones}, 'p': {ground: paving}, 'b': {ground: boards},
	'~': {ground: water}, '=': {water, bridge}, 'O': {ground: pit}, '-': {pit, bridge}, 'S': {ground: sanctuary},
}

// template is a table of tower/rooms. docs/endless-tower.md describes its keys.
type template struct {
	Purposes  []purpose
	Looks     []string
	Floor     string
	Dress     string
	Doors     *[2]int
	ShutNorth bool `toml:"shut_north"`
	Sparks    bool
	Legend    map[string]string
	Plan      string

	size    image.Point
	axis    image.Point // the first column of its north and south doors, and the first row of the others
	patches []patch
	things  []thing
	routes  [2][]image.Point
	prize   *image.Point
}

// thing is a prop or an object on a run of cells. In the top row it hangs on the wall.
type thing struct {
	class, facing string
	at            image.Point
	span          int
}

func (t *Tower) readTemplate(r *template) error {
	rows := strings.Fields(r.Plan)
	floor, known := terrainMarks[cmp.Or(r.Floor, ",")[0]]
	switch {
	case len(rows) == 0:
		return errors.New("it has no plan")
	case !known || floor.ground == noTerrain || !floor.isFirm():
		return fmt.Errorf("floor %q is not the mark of a firm terrain", r.Floor)
	case t.dressings[r.Dress] == nil:
		return fmt.Errorf("there is no dressing %q", r.Dress)
	}
	r.size = image.Pt(len(rows[0]), len(rows))
	if r.axis = image.Pt(r.size.X/2-1, r.size.Y/2); r.Doors != nil {
		r.axis = image.Pt(r.Doors[0], r.Doors[1])
	}
	if !r.axis.In(image.Rectangle{Max: r.size}.Inset(1)) {
		return fmt.Errorf("its doors at %v are outside its plan", r.axis)
	}
	for y, row := range rows {
		if len(row) != r.size.X {
			return fmt.Errorf("row %d of its plan has %d marks, and the first has %d", y+1, len(row), r.size.X)
		}
		if err := t.readRow(r, y, row, floor.ground); err != nil {
			return fmt.Errorf("row %d of its plan: %w", y+1, err)
		}
	}
	r.routes = [...][]image.Point{marked(rows, firstRoute), marked(rows, secondRoute)}
	if prizes := marked(rows, string(prizeMark)); len(prizes) > 0 {
		r.prize = &prizes[0]
	} else if slices.ContainsFunc(r.Purposes, func(p purpose) bool { return p != entrance && p != stairhead }) {
		return fmt.Errorf("its plan needs a %c, where a key may go", prizeMark)
	}
	return nil
}

func (t *Tower) readRow(r *template, y int, row string, floor terrain) error {
	for x := 0; x < len(row); {
		mark := row[x : x+1]
		under, isTerrain := terrainMarks[row[x]]
		class, facing, _ := strings.Cut(cmp.Or(r.Legend[mark], t.Legend[mark]), " ")
		span, kind := 1, t.props[class]
		switch {
		case isTerrain:
		case class == "" && !strings.ContainsAny(mark, firstRoute+secondRoute+string(prizeMark)):
			return fmt.Errorf("%q is in no legend", mark)
		case y == 0:
			under = patch{ground: wall}
		default:
			// Only what blocks nothing may float.
			if under = terrainBeside(row, x); !under.isFirm() && (under.ground != water || kind == nil || kind.Blocks[0] > 0) {
				under = patch{}
			}
		}
		if kind != nil {
			span = len(row[x:]) - len(strings.TrimLeft(row[x:], mark))
			if cells := (kind.Blocks[0] + level.TileSize - 1) / level.TileSize; cells > span {
				return fmt.Errorf("%s is %d cells wide, not %d", class, cells, span)
			} else if cells > 0 {
				span = cells
			}
		}
		if !isTerrain && class != "" {
			r.things = append(r.things, thing{class, facing, image.Pt(x, y), span})
		}
		under.ground = cmp.Or(under.ground, floor)
		r.patches, x = append(r.patches, slices.Repeat([]patch{under}, span)...), x+span
	}
	return nil
}

// terrainBeside is the terrain to both sides of a mark or, if they differ, the room's floor.
func terrainBeside(row string, x int) patch {
	isTerrain := func(mark rune) bool { _, ok := terrainMarks[byte(mark)]; return ok }
	left, right := strings.LastIndexFunc(row[:x], isTerrain), strings.IndexFunc(row[x:], isTerrain)
	if left < 0 || right < 0 || row[left] != row[x+right] {
		return patch{}
	}
	return terrainMarks[row[left]]
}

// marked finds each of the marks that the rows hold, in the order given.
func marked(rows []string, marks string) []image.Point {
	var found []image.Point
	for _, mark := range marks {
		for y, row := range rows {
			if x := strings.IndexRune(row, mark); x >= 0 {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

// checkPurposes makes sure that every room will find a template.
func (t *Tower) checkPurposes() error {
	for _, p := range purposes {
		if !slices.ContainsFunc(t.rooms, func(r *template) bool { return slices.Contains(r.Purposes, p) && (p == stairhead || !r.ShutNorth) }) {
			return fmt.Errorf("tower/rooms: no room has the purpose %q and the doors for it", p)
		}
	}
	return nil
}

package autotile

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

// condition is what a rule asks of one neighbour.
type condition struct {
	offset  image.Point
	allowed []bool // by Terrain
}

// vocabulary holds the name of each Terrain.
type vocabulary []string

func (v vocabulary) terrain(name string) (Terrain, error) {
	index := slices.Index(v, name)
	if index < 0 {
		return Empty, fmt.Errorf("terrain %q is not one of %s", name, strings.Join(v, ", "))
	}
	return Terrain(index), nil
}

// set reads "a|b", or "!a|b" for the others.
func (v vocabulary) set(text string) ([]bool, error) {
	names, negated := strings.CutPrefix(text, "!")
	set := slices.Repeat([]bool{negated}, len(v))
	for name := range strings.SplitSeq(names, "|") {
		terrain, err := v.terrain(strings.TrimSpace(name))
		if err != nil {
			return nil, err
		}
		set[terrain] = !negated
	}
	return set, nil
}

func (v vocabulary) condition(place, terrains string) (condition, error) {
	offset, err := parseOffset(place)
	if err != nil {
		return condition{}, err
	}
	allowed, err := v.set(terrains)
	return condition{offset, allowed}, err
}

func parseOffset(place string) (image.Point, error) {
	compass := []string{"nw", "n", "ne", "w", "0,0", "e", "sw", "s", "se"} // as they lie round the cell
	if i := slices.Index(compass, place); i >= 0 {
		return image.Pt(i%3-1, i/3-1), nil
	}
	xText, yText, _ := strings.Cut(place, ",")
	x, xErr := strconv.Atoi(strings.TrimSpace(xText))
	y, yErr := strconv.Atoi(strings.TrimSpace(yText))
	if xErr != nil || yErr != nil {
		return image.Point{}, fmt.Errorf(`neighbour %q is neither a compass point nor "dx,dy"`, place)
	}
	return image.Pt(x, y), nil
}

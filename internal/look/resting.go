package look

import (
	"image"
	"maps"
	"slices"
)

// Resting names the animation of a kind that has not yet done anything, and says
// where that stands from its feet. The name is empty if there is none, or no actor.
func (a *Actor) Resting(kind string, facing Facing, exists func(string) bool) (name string, feet image.Point) {
	if a == nil || a.Hidden {
		return "", feet
	}
	states := append([]string{"idle"}, slices.Sorted(maps.Keys(a.States))...)
	if slices.Contains(states, "closed") || exists(kind+"_closed") {
		states[0] = "closed"
	}
	for _, state := range states {
		if name = a.AnimationFor(kind, state, facing, exists); exists(name) && !a.States[state].Hidden {
			shift := a.States[state].Offset
			return name, image.Pt(a.Offset[0]+shift[0], a.Offset[1]+shift[1]-a.Hover)
		}
	}
	return "", feet
}

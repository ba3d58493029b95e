package look

import (
	"errors"
	"fmt"
	"maps"

	"threeroads/internal/datafile"
	"threeroads/internal/gfx/light"
)

// Facing is one of the three ways that an actor is drawn. Left is Side, mirrored.
type Facing string

// The facings.
const (
	Side Facing = "side"
	Down Facing = "down"
	Up   Facing = "up"
)

// Actor is how one kind of entity is drawn.
type Actor struct {
	Animation                                    string
	Ticks                                        int
	Offset                                       [2]int
	Shadow, Hover, Bob, Trail, Squash            int
	Floor                                        uint8
	Bright, Flat, Foremost, Stack, Fixed, Hidden bool
	Forward                                      bool    // in front of what stands level with it
	InCells                                      bool    `toml:"in_cells"` // its rectangle is one of it in every cell
	Through                                      float32 // how much of it shows through whatever stands in front
	Lights, Halos                                []light.Lamp
	States                                       map[string]State
}

// State is how an actor is drawn in one state.
type State struct {
	Animation, Side, Down, Up string
	Ticks, Stride             int
	Frames                    []int
	Once, Hidden              bool
	Offset, Slide             [2]int
	Fade, Tremble             int
	Overlays                  []Overlay
}

// Overlay is a sprite drawn with an actor's body, such as a sword.
type Overlay struct {
	Animation            string
	Facing               Facing
	Offset               [2]int
	From, Until, Ticks   int
	Turns                uint8
	Flip, Behind, Bright bool
}

// Actors returns a world's actors, by kind.
func (l Library) Actors(world string) (map[string]*Actor, error) {
	names, err := l.layers("actors", world)
	if err != nil {
		return nil, err
	}
	all := map[string]*Actor{}
	for _, name := range names {
		actors, err := datafile.ReadTables(l.Files, pathOf("actors", name), (*Actor).check)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, actors)
	}
	return all, nil
}

func (a *Actor) check() error {
	least := a.Ticks
	for name, state := range a.States {
		least = min(least, state.Ticks, state.Fade)
		for _, overlay := range state.Overlays {
			least = min(least, overlay.Ticks, overlay.From, overlay.Until)
			if err := oneOf("facing", overlay.Facing, "", Side, Down, Up); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	if least < 0 {
		return errors.New("a number of ticks cannot be negative")
	}
	return nil
}

// AnimationFor returns the name of the animation for a kind's state and facing, given which names exist.
// A name that the data spells out is returned even if it does not exist, so that the mistake is reported.
func (a *Actor) AnimationFor(kind, state string, facing Facing, exists func(string) bool) string {
	s := a.States[state]
	if name := map[Facing]string{Side: s.Side, Down: s.Down, Up: s.Up}[facing]; name != "" {
		return name
	}
	stems := []string{kind + "_" + state, kind}
	switch {
	case s.Animation != "":
		stems = []string{s.Animation}
	case a.Animation != "":
		stems[1] = a.Animation
	}
	for _, stem := range stems {
		for _, name := range []string{stem + "_" + string(facing), stem, stem + "_" + string(Side)} {
			if exists(name) {
				return name
			}
		}
	}
	if s.Side != "" {
		return s.Side
	}
	return stems[len(stems)-1]
}

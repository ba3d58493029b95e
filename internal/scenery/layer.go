package scenery

import (
	"fmt"
	"slices"
	"strings"
)

// Layer says when a piece is drawn and how light meets it.
type Layer uint8

// The layers, in drawing order. The zero Layer is one that data left unsaid.
const (
	Back   Layer = iota + 1 // unlit, behind the ground
	Ground                  // multiplied by the light layer
	Light                   // added to the light layer
	Top                     // unlit, over the ground
	Sorted                  // sorted by its feet among the actors, and tinted
	Bright                  // full brightness
	Glow                    // added to the picture
	Front                   // unlit, over everything
)

// UnmarshalText reads a layer's name.
func (l *Layer) UnmarshalText(text []byte) error {
	names := []string{"back", "ground", "light", "top", "sorted", "bright", "glow", "front"}
	index := slices.Index(names, string(text))
	if index < 0 {
		return fmt.Errorf("layer %q is not one of %s", text, strings.Join(names, ", "))
	}
	*l = Back + Layer(index)
	return nil
}

package store

import (
	"fmt"
	"slices"
)

// MaxVolume is a full meter; 0 is an empty one.
const MaxVolume = 10

// Levels lists the settings of a meter, such as a volume.
func Levels() []int { return Steps(0, MaxVolume, 1) }

// DeadZones lists the sizes of a dead zone, in percent of an axis's travel.
func DeadZones() []int { return Steps(10, 90, 5) }

// Brightnesses lists them, in percent.
func Brightnesses() []int { return Steps(50, 150, 10) }

// Strengths lists how much of an effect may be shown, in percent.
func Strengths() []int { return Steps(0, 100, 25) }

// FrameCaps lists the limits on frames a second. 0 is the screen's own rate.
func FrameCaps() []int { return []int{0, 30, 60, 120, 144, 240} }

// WindowScales lists the sizes of the window, in multiples of the picture. 0 is one that suits the desktop.
func WindowScales() []int { return Steps(0, 16, 1) }

// Margins lists how much of the window may stay empty at each edge, in percent.
func Margins() []int { return Steps(0, 10, 1) }

// Steps lists the numbers from least to most, a step apart.
func Steps(least, most, step int) (steps []int) {
	for value := least; value <= most; value += step {
		steps = append(steps, value)
	}
	return steps
}

// Preference is a switch that can be left to the game.
type Preference string

// The preferences.
const (
	Auto Preference = "auto"
	On   Preference = "on"
	Off  Preference = "off"
)

// Preferences lists them.
func Preferences() []Preference { return []Preference{Auto, On, Off} }

// Or reports whether the switch is on, given what the game would choose.
func (p Preference) Or(usual bool) bool { return p == On || p == Auto && usual }

// Scaling is how the picture fills the window.
type Scaling string

// The scalings.
const (
	ScalingWhole  Scaling = "whole"
	ScalingFitted Scaling = "fitted"
)

// Scalings lists them.
func Scalings() []Scaling { return []Scaling{ScalingWhole, ScalingFitted} }

// Glyphs is whose buttons prompts show for a pad.
type Glyphs string

// The choices. Auto shows each pad's own.
const (
	GlyphsAuto        Glyphs = "auto"
	GlyphsXbox        Glyphs = "xbox"
	GlyphsPlayStation Glyphs = "playstation"
	GlyphsNintendo    Glyphs = "nintendo"
)

// GlyphChoices lists them.
func GlyphChoices() []Glyphs {
	return []Glyphs{GlyphsAuto, GlyphsXbox, GlyphsPlayStation, GlyphsNintendo}
}

func oneOf[T comparable](name string, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%s %v is not one of %v", name, value, choices)
	}
	return nil
}

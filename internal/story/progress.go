// Package story keeps a player's way through the game: the flags, the purse, the
// errands and the place on each road. It only listens to runs, and makes the setup of the next.
package story

import (
	"encoding/json"
	"fmt"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/sim"
)

// Version is that of the saved form.
const Version = 1

// The flags that the story sets, and no scene.
const (
	begun = "begun"
	rung  = "rung"
)

// Progress is saved whole, in named fields.
type Progress struct {
	Version int                      `json:"version"`
	Flags   []string                 `json:"flags"`
	Purse   int                      `json:"purse"`
	Map     string                   `json:"map"`     // of the town: where the hero last was
	Roads   map[level.World]string   `json:"roads"`   // the next level of each; none for its first
	Kept    map[level.World]sim.Kept `json:"kept"`    // what goes to that level from the last
	Errands map[string]int           `json:"errands"` // what each has counted
	Totals  Totals                   `json:"totals"`
}

// Totals is what the ending adds up.
type Totals struct {
	Ticks   int `json:"ticks"`
	Levels  int `json:"levels"`
	Score   int `json:"score"`
	Coins   int `json:"coins"`
	Defeats int `json:"defeats"`
}

// New is a story that has just begun.
func New() *Progress {
	return &Progress{
		Version: Version, Flags: []string{begun},
		Roads: map[level.World]string{}, Kept: map[level.World]sim.Kept{}, Errands: map[string]int{},
	}
}

// Decode reads what Encode wrote.
func Decode(text string) (*Progress, error) {
	p := New()
	if err := json.Unmarshal([]byte(text), p); err != nil {
		return nil, fmt.Errorf("the saved story: %w", err)
	}
	if p.Version != Version {
		return nil, fmt.Errorf("the saved story is of version %d, and this game reads version %d", p.Version, Version)
	}
	if p.Roads == nil || p.Kept == nil || p.Errands == nil || p.Purse < 0 || !slices.Contains(p.Flags, begun) {
		return nil, fmt.Errorf("the saved story is damaged: %.80s", text)
	}
	_, err := script.Shipped().Flags(p.Flags...)
	return p, err
}

// Encode writes it as JSON.
func (p *Progress) Encode() (string, error) {
	text, err := json.Marshal(p)
	return string(text), err
}

// Includes reports whether a run is part of a story, and not one begun from the menu.
func Includes(setup sim.Setup) bool { return slices.Contains(setup.Flags, begun) }

// Equip gives a setup what the story brings to it. The purse stays in town: a road's coins are added to it as they are found.
func (p *Progress) Equip(setup sim.Setup) sim.Setup {
	setup.Flags, setup.Loadout = p.Flags, script.Shipped().Loadout(p.Bits())
	setup.Kept = p.Kept[setup.Level.World]
	if setup.Level.World == level.Town {
		setup.Purse = p.Purse
	}
	return setup
}

// Bits is the flags as the script tests them.
func (p *Progress) Bits() script.Flags {
	flags, _ := script.Shipped().Flags(p.Flags...) // Decode has checked them
	return flags
}

func (p *Progress) raise(flags script.Flags) { p.Flags = script.Shipped().Names(p.Bits().With(flags)) }

// Finish notes that the bells have been rung.
func (p *Progress) Finish() {
	if !slices.Contains(p.Flags, rung) {
		p.Flags = append(slices.Clone(p.Flags), rung)
	}
}

// Steps says how far it has got, and never falls.
func (p *Progress) Steps() int {
	return p.Totals.Levels + len(p.Flags) - len(script.Shipped().Loadout(p.Bits()))
}

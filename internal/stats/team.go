package stats

import (
	"fmt"
	"slices"
)

// Team decides who can hurt whom.
type Team uint8

// The teams. Nature is spikes, pits and pots.
const (
	Nature Team = iota
	Heroes
	Foes
)

var teamNames = []string{"nature", "heroes", "foes"}

// Harms reports whether this team's attacks hurt the other's members. Foes do
// not break pots, so that only a player scatters loot.
func (t Team) Harms(other Team) bool { return t != other && (t != Foes || other == Heroes) }

// UnmarshalText reads a team's name.
func (t *Team) UnmarshalText(text []byte) error {
	i := slices.Index(teamNames, string(text))
	if i < 0 {
		return fmt.Errorf("team %q is not one of %q", text, teamNames)
	}
	*t = Team(i)
	return nil
}

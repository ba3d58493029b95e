package board

import (
	"encoding/json"
	"strings"
)

// Marks is what sets a run apart from plain play. Each set of marks has a board of its own.
type Marks uint

// The marks. Databases hold their bits, so a new one goes at the end.
const (
	ChangedStats Marks = 1 << iota
	Upgrades
	Assists
	Solver
	Rewound
	Slowed
	Resumed // from a checkpoint, after a change of rules; such a run is never ranked
)

func (m Marks) when(applies bool) Marks {
	if applies {
		return m
	}
	return 0
}

// Names lists the marks, in the order of their bits.
func (m Marks) Names() []string {
	names := []string{}
	for bit, name := range []string{"stats", "upgrades", "assists", "solver", "rewound", "slowed", "resumed"} {
		if m&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (m Marks) String() string { return strings.Join(m.Names(), " ") }

// MarshalJSON writes a list of names.
func (m Marks) MarshalJSON() ([]byte, error) { return json.Marshal(m.Names()) }

package look

import (
	"fmt"
	"slices"

	"threeroads/internal/datafile"
)

// Mood is how entities in some states change the music.
type Mood struct {
	Kinds, States []string // any, if empty
	Except        []string // states
	Music         string   // in place of the setting's
	Chase         bool     // the music's chase part joins in
}

// Covers reports whether the mood is that of a kind in a state.
func (m Mood) Covers(kind, state string) bool {
	among := func(names []string, name string) bool { return len(names) == 0 || slices.Contains(names, name) }
	return among(m.Kinds, kind) && among(m.States, state) && !slices.Contains(m.Except, state)
}

// Moods returns the common moods, and then a world's own.
func (l Library) Moods(world string) ([]Mood, error) {
	names, err := l.layers("moods", world)
	if err != nil {
		return nil, err
	}
	var all []Mood
	for _, name := range names {
		var list struct{ Mood []Mood }
		file := pathOf("moods", name)
		if err := datafile.Read(l.Files, file, &list); err != nil {
			return nil, err
		}
		for i, mood := range list.Mood {
			if mood.Music == "" && !mood.Chase {
				return nil, fmt.Errorf("%s: mood %d: it needs music or chase", file, i+1)
			}
		}
		all = append(all, list.Mood...)
	}
	return all, nil
}

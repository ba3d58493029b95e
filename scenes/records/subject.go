package records

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/board"
	"threeroads/internal/lang"
	"threeroads/internal/level"
	"threeroads/internal/sim"
	"threeroads/internal/stats"
	"threeroads/internal/store"
)

// Subject is a level, and the boards that it has.
type Subject struct {
	Level *level.Level // nil if it is no longer shipped
	Order store.Order  // that it is first shown in
	Keys  []board.Key  // the first is that of a run played now
}

// withStored adds stored boards to their levels' subjects: those of no one day, and then the days'.
func withStored(subjects []Subject, stored []board.Key) []Subject {
	slices.SortStableFunc(stored, func(a, b board.Key) int { return cmp.Compare(len(a.Day), len(b.Day)) })
	for _, key := range stored {
		i := slices.IndexFunc(subjects, func(s Subject) bool { return s.Keys[0].World == key.World && s.Keys[0].Level == key.Level })
		if i < 0 {
			subjects = append(subjects, Subject{Keys: []board.Key{key}})
		} else if !slices.Contains(subjects[i].Keys, key) {
			subjects[i].Keys = append(subjects[i].Keys, key)
		}
	}
	return subjects
}

func (s *Subject) title(words *lang.Catalog) string {
	name := s.Keys[0].Level
	if s.Level != nil {
		name = words.Text(s.Level.Name)
	}
	if world := words.Text(fmt.Sprintf("world.%s.name", s.Keys[0].World)); world != name {
		return world + " - " + name
	}
	return name
}

// describe says what sets one of its boards apart.
func (s *Subject) describe(key board.Key, words *lang.Catalog) string {
	parts := []string{words.Text("boards.all_time")}
	if key.Day != "" {
		parts[0] = words.With("boards.day", key.Day)
	}
	if key.Players > 1 {
		parts = append(parts, words.Text("boards.two_players"))
	}
	if key.Difficulty == string(stats.Easy) || key.Difficulty == string(stats.Hard) {
		parts = append(parts, words.Text("boards.difficulty."+key.Difficulty))
	}
	for _, mark := range key.Marks.Names() {
		parts = append(parts, words.Text("boards.mark."+mark))
	}
	if key.Rules != sim.RulesVersion {
		parts = append(parts, words.With("boards.rules", strconv.Itoa(key.Rules)))
	}
	if s.Level == nil || key.Hash != s.Keys[0].Hash {
		parts = append(parts, words.With("boards.map", fmt.Sprintf("%.4s", key.Hash)))
	}
	return strings.Join(parts, ", ")
}

// Package road is the worlds as the menus offer them: their levels in order, and how each is introduced.
package road

import (
	"bytes"
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/split"
	"threeroads/internal/store"
	"threeroads/internal/ui"
)

// Road is a world as the menus offer it.
type Road struct {
	Spec
	World       level.World
	Name, About string // message IDs
	Levels      []*level.Level
}

// Spec is a table of resources/menu/worlds.toml, which describes its keys.
type Spec struct {
	Picture     [2]int
	FreshSeed   bool `toml:"fresh_seed"`
	JumpRetries bool `toml:"jump_retries"`
	Ghost       bool
	Endless     string
	Daily       string
	Prizes      bool
	Lessons     map[string][]ui.Prompt // by move
	Splits      []split.Landmark
	Hints       []ui.Prompt

	SavesAtWaves bool `toml:"saves_at_waves"`
	EndsStory    bool `toml:"ends_story"`
}

// After is the shipped level that follows one, or nil.
func (r *Road) After(played *level.Level) *level.Level {
	i := r.IndexOf(played)
	if i < 0 || i+1 == len(r.Levels) {
		return nil
	}
	return r.Levels[i+1]
}

// IndexOf is the place of a shipped level, or -1.
func (r *Road) IndexOf(played *level.Level) int {
	return slices.IndexFunc(r.Levels, func(l *level.Level) bool { return l.ID == played.ID && bytes.Equal(l.Source, played.Source) })
}

// Afresh is today's version of a level that an old save holds, or the one after it if it was won.
func (r *Road) Afresh(saved *level.Level, won bool) *level.Level {
	i := slices.IndexFunc(r.Levels, func(l *level.Level) bool { return l.ID == saved.ID })
	switch {
	case i < 0:
		return saved
	case won && i+1 < len(r.Levels):
		return r.Levels[i+1]
	}
	return r.Levels[i]
}

// OrderOf is how a level's runs are best compared: an endless one's by score, and any other's by time.
func (r *Road) OrderOf(lvl *level.Level) store.Order {
	if r.Endless != "" && lvl.ID == r.Endless {
		return store.ByScore
	}
	return store.ByTime
}

// DailyLevel is nil if the world has none.
func (r *Road) DailyLevel() *level.Level {
	if i := slices.IndexFunc(r.Levels, func(l *level.Level) bool { return l.ID == r.Daily }); i >= 0 {
		return r.Levels[i]
	}
	return nil
}

// IsTown reports whether this is the town, which the other roads leave from.
func (r *Road) IsTown() bool { return r.World == level.Town }

package scenes

import (
	"bytes"
	"fmt"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/split"
	"threeroads/internal/ui"
	"threeroads/resources"
)

const roadsFile = "menu/worlds.toml"

// road is a world as the menus offer it.
type road struct {
	roadSpec
	world       level.World
	name, about string // message IDs
	levels      []*level.Level
	card        *card // nil until the menu is first opened
}

// roadSpec is a table of roadsFile, which describes its keys.
type roadSpec struct {
	Picture     [2]int
	FreshSeed   bool `toml:"fresh_seed"`
	JumpRetries bool `toml:"jump_retries"`
	Ghost       bool
	Daily       string
	Prizes      bool
	Lessons     map[string][]ui.Prompt // by move
	Splits      []split.Landmark
	Hints       []ui.Prompt

	SavesAtWaves bool `toml:"saves_at_waves"`
}

func loadRoads() ([]*road, error) {
	var specs map[level.World]roadSpec
	if err := datafile.Read(resources.Menu, roadsFile, &specs); err != nil {
		return nil, err
	}
	levels, err := level.List()
	if err != nil {
		return nil, err
	}
	var roads []*road
	for _, world := range level.AllWorlds() {
		if len(specs[world].Hints) == 0 {
			return nil, fmt.Errorf("%s: [%s] needs hints", roadsFile, world)
		}
		roads = append(roads, &road{
			roadSpec: specs[world], world: world,
			name: fmt.Sprintf("world.%s.name", world), about: fmt.Sprintf("world.%s.about", world),
			levels: slices.DeleteFunc(slices.Clone(levels), func(l *level.Level) bool { return l.World != world }),
		})
	}
	return roads, nil
}

func (a *App) roadOf(world level.World) *road {
	if world == level.Town {
		return a.streets
	}
	return a.roads[slices.Index(level.Worlds(), world)]
}

// after is the shipped level that follows one, or nil.
func (r *road) after(played *level.Level) *level.Level {
	i := r.indexOf(played)
	if i < 0 || i+1 == len(r.levels) {
		return nil
	}
	return r.levels[i+1]
}

// indexOf is the place of a shipped level, or -1.
func (r *road) indexOf(played *level.Level) int {
	return slices.IndexFunc(r.levels, func(l *level.Level) bool { return l.ID == played.ID && bytes.Equal(l.Source, played.Source) })
}

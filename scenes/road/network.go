package road

import (
	"fmt"
	"slices"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/story"
	"threeroads/resources"
)

const specsFile = "menu/worlds.toml"

// Network is all the roads.
type Network struct {
	// Offered is those that the world menu has a card for, in the order of [level.Worlds].
	Offered []*Road
	town    *Road

	lastStreet   *level.Level
	lastStreetID string // as it was asked for
}

// Load reads the roads and their levels.
func Load() (n Network, err error) {
	var specs map[level.World]Spec
	if err := datafile.Read(resources.Menu, specsFile, &specs); err != nil {
		return n, err
	}
	levels, err := level.List()
	if err != nil {
		return n, err
	}
	for _, world := range level.AllWorlds() {
		if len(specs[world].Hints) == 0 {
			return n, fmt.Errorf("%s: [%s] needs hints", specsFile, world)
		}
		r := &Road{
			Spec: specs[world], World: world,
			Name: fmt.Sprintf("world.%s.name", world), About: fmt.Sprintf("world.%s.about", world),
			Levels: slices.DeleteFunc(slices.Clone(levels), func(l *level.Level) bool { return l.World != world }),
		}
		if r.IsTown() {
			n.town = r
		} else {
			n.Offered = append(n.Offered, r)
		}
	}
	if n.Finale() == nil {
		return n, fmt.Errorf("%s: one world needs ends_story", specsFile)
	}
	return n, nil
}

// Of returns a world's road.
func (n *Network) Of(world level.World) *Road {
	if world == n.town.World {
		return n.town
	}
	return n.Offered[slices.Index(level.Worlds(), world)]
}

// Street returns one of the town's maps, or its first for "". The last is kept, since every return and restart asks for it again.
func (n *Network) Street(id string) (*level.Level, error) {
	if n.lastStreet == nil || n.lastStreetID != id {
		lvl, err := level.Shipped(level.Town, id)
		if err != nil {
			return nil, err
		}
		n.lastStreet, n.lastStreetID = lvl, id
	}
	return n.lastStreet, nil
}

// Finale returns the road whose first level ends the story.
func (n *Network) Finale() *Road {
	if i := slices.IndexFunc(n.Offered, func(r *Road) bool { return r.EndsStory }); i >= 0 {
		return n.Offered[i]
	}
	return nil
}

// Ships reports whether a level is one of those on offer, unchanged.
func (n *Network) Ships(lvl *level.Level) bool {
	return slices.ContainsFunc(n.Offered, func(r *Road) bool { return r.IndexOf(lvl) >= 0 })
}

// Story lists the roads as the story takes them.
func (n *Network) Story() []story.Road {
	var shipped []*level.Level
	for _, r := range n.Offered {
		shipped = append(shipped, r.Levels...)
	}
	return story.Roads(shipped)
}

// StoryOf is zero for the town.
func (n *Network) StoryOf(world level.World) story.Road {
	roads := n.Story()
	if i := slices.IndexFunc(roads, func(r story.Road) bool { return r.World == world }); i >= 0 {
		return roads[i]
	}
	return story.Road{}
}

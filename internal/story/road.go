package story

import (
	"slices"

	"threeroads/internal/level"
	"threeroads/internal/script"
	"threeroads/internal/sim"
)

// Road is the levels between Teis and one of the bells.
type Road struct {
	*script.Road
	Levels []*level.Level
}

// Roads picks each road's levels from the shipped ones, which are in play order.
func Roads(shipped []*level.Level) (roads []Road) {
	for _, road := range script.Shipped().Roads {
		roads = append(roads, Road{road, slices.DeleteFunc(slices.Clone(shipped), func(l *level.Level) bool {
			return l.World != road.World || slices.Contains(road.Except, l.ID)
		})})
	}
	return roads
}

func (r Road) indexOf(id string) int {
	return slices.IndexFunc(r.Levels, func(l *level.Level) bool { return l.ID == id })
}

// Ahead is what is left of a road, with the level that the bus goes to first. Once its bell is home, it begins again.
func (p *Progress) Ahead(road Road) []*level.Level {
	return road.Levels[max(0, road.indexOf(p.Roads[road.World])):]
}

// win moves along a road with what was kept, and at its end brings the bell home.
func (p *Progress) win(road Road, won *level.Level, kept sim.Kept) {
	switch i := road.indexOf(won.ID); {
	case i < 0:
	case i+1 < len(road.Levels):
		p.Roads[road.World], p.Kept[road.World] = road.Levels[i+1].ID, kept
	default:
		delete(p.Roads, road.World)
		delete(p.Kept, road.World)
		p.raise(road.Bell)
		s := script.Shipped()
		p.raise(s.Roads[s.Bells(p.Bits())-1].Tally)
	}
}

// Ends reports whether a level is the one with the road's bell.
func (r Road) Ends(lvl *level.Level) bool { return r.indexOf(lvl.ID) == len(r.Levels)-1 }

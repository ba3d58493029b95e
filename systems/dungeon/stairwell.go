package dungeon

import (
	"fmt"

	"threeroads/components"
	"threeroads/internal/level"
	"threeroads/internal/tiled"
	"threeroads/internal/tower"
	"threeroads/systems"
)

// endless is the passage by which stairs lead to the endless tower's next floor.
const endless = "endless"

// woundMerit is how many ticks of watching a hero are worth half a heart taken from one.
const woundMerit = 120

// stairwell makes the endless tower's floors. It reads their data at the first
// stairs, so that no other game pays for that.
type stairwell struct {
	tower *tower.Tower
	kit   *level.Kit
}

// nextFloor is a [systems.Passage].
func (s *stairwell) nextFloor(from *systems.World, seed uint64) (_ *level.Level, err error) {
	if s.kit == nil {
		if s.tower, err = tower.Shipped(); err != nil {
			return nil, err
		}
		if s.kit, err = level.ShippedKit(); err != nil {
			return nil, err
		}
	}
	number := components.Passage.Get(from.ECS).Passed + 1
	floor, err := s.tower.Generate(seed, number, parents(from))
	if err != nil {
		return nil, err
	}
	return s.kit.Build(fmt.Sprintf("endless-%d.tmx", number), floor.Map(tiled.Property{Name: systems.NextProperty, Value: endless}))
}

// parents rates a floor's spectres by how long they had a hero in view, and the harm that they did.
func parents(w *systems.World) (all []tower.Parent) {
	for _, record := range Records(w) {
		if genes, bred := tower.GenesOf(w.Level.Objects[record.Object]); bred {
			all = append(all, tower.Parent{Genes: genes, Merit: record.Watched + record.Damage*woundMerit})
		}
	}
	return all
}

// carry takes potions and the tally of treasure upstairs. Keys belong to their floor.
func carry(from, to *systems.World) {
	satchel(to).Potions = satchel(from).Potions
	below, here := findings(from), findings(to)
	here.Chests, here.AllChests = below.Chests, below.AllChests+here.AllChests
	here.Secrets, here.AllSecrets = below.Secrets, below.AllSecrets+here.AllSecrets
	here.Seen = below.Seen
}

package feat

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"threeroads/components"
	"threeroads/systems"
	"threeroads/systems/platformer"
)

const ticksFact = "ticks"

// Fact is a number that can be read from a run. Those that are true or false are 1 or 0.
type Fact struct {
	name string
	read func(*systems.World) int
}

func facts() map[string]func(*systems.World) int {
	found := func(w *systems.World) *components.FindingsData { return components.Findings.Get(w.ECS) }
	return map[string]func(*systems.World) int{
		ticksFact:    func(w *systems.World) int { return w.Run().Ticks },
		"coins":      func(w *systems.World) int { return w.Run().Coins },
		"metres":     func(w *systems.World) int { return components.Course.Get(w.ECS).Metres },
		"floor":      func(w *systems.World) int { return components.Passage.Get(w.ECS).Passed },
		"relics":     func(w *systems.World) int { return bits.OnesCount8(*components.Relics.Get(w.ECS)) },
		"chests":     func(w *systems.World) int { return found(w).Chests },
		"all_chests": func(w *systems.World) int { return oneIf(found(w).Chests == found(w).AllChests) },
		"unseen":     func(w *systems.World) int { return oneIf(!found(w).Seen) },
		"gold":       func(w *systems.World) int { return oneIf(inGoldTime(w)) },
	}
}

func inGoldTime(w *systems.World) bool {
	medals, _ := platformer.Medals(w.Level) // a level with bad times offers none
	medal, _ := platformer.Earned(medals, w.Run().Ticks)
	return medal.Name == "gold"
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// UnmarshalText reads a fact's name.
func (f *Fact) UnmarshalText(name []byte) error {
	if *f = (Fact{string(name), facts()[string(name)]}); f.read == nil {
		return fmt.Errorf("the fact %q is not one of %q", name, slices.Sorted(maps.Keys(facts())))
	}
	return nil
}

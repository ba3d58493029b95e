package tower

import (
	"errors"
	"fmt"
	"slices"
)

const climbFile = "tower/climb.toml"

// climb is climbFile, which describes its keys.
type climb struct {
	Legend map[string]string
	Genes  bounds
	Prizes map[purpose][]string
	Looks  []look `toml:"look"`
	Tiers  []tier `toml:"tier"`
}

type look struct {
	Name, Title string
	Dark        bool
}

// tier is how hard a stretch of floors is.
type tier struct {
	From          int
	Columns, Rows int
	Locks, Loops  int
	GreatDoor     bool `toml:"great_door"`
	Vault, Arena  bool
	TrapRooms     int    `toml:"trap_rooms"`
	TrapRest      string `toml:"trap_rest"`
	Eyes          bool
	Spectres      int
	Kinds         []string
	Vigour        [2]int
}

func (t *Tower) checkClimb() error {
	if len(t.Looks) == 0 || len(t.Tiers) == 0 || t.Tiers[0].From != 1 {
		return errors.New("it needs a look, and a tier from floor 1")
	}
	for _, look := range t.Looks {
		if t.dressings[look.Name] == nil {
			return fmt.Errorf("the look %q has no dressing of its name", look.Name)
		}
	}
	for _, tier := range t.Tiers {
		if min(tier.Columns, tier.Rows) < 2 || tier.Locks < 1 || len(tier.Kinds) == 0 {
			return fmt.Errorf("the tier from floor %d needs two columns, two rows, a lock and a kind of spectre", tier.From)
		}
	}
	for _, purpose := range []purpose{hall, refuge, gauntlet, vault, secret} {
		if len(t.Prizes[purpose]) == 0 {
			return fmt.Errorf("there are no prizes for %q", purpose)
		}
	}
	return t.Genes.check()
}

func (c *climb) tierOf(number int) *tier {
	i := len(c.Tiers) - 1
	for c.Tiers[i].From > number {
		i--
	}
	return &c.Tiers[i]
}

// lookOf goes round all the looks, in an order that is the seed's own but never
// begins in the dark.
func (c *climb) lookOf(seed uint64, number int) *look {
	order, random := slices.Clone(c.Looks), streamOf(seed, 0)
	shuffle(&random, order)
	first := max(0, slices.IndexFunc(order, func(l look) bool { return !l.Dark }))
	return &order[(first+number-1)%len(order)]
}

// turnOf goes up by one each time that a floor's look comes round, from a start that is the seed's own.
func (c *climb) turnOf(seed uint64, number int) int {
	const starts = 60 // so that up to six rooms are each as likely to come first
	random := streamOf(seed, 0)
	return random.Below(starts) + (number-1)/len(c.Looks)
}

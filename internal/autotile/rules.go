package autotile

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"threeroads/internal/scenery"
)

// Rules are the autotile rules of one tileset.
type Rules struct {
	rules     []*rule
	byTerrain [][]*rule // the rules that are on each terrain
	outside   *Terrain  // nil continues the nearest cell
	reach     int
}

type rule struct {
	scenery.Picture
	On           string
	When         map[string]string
	Group        string
	Every, Phase [2]int
	Salt         int

	index      int
	group      int // the index of its group's first rule
	conditions []condition
}

// Load reads a file of rules about the named terrains.
func Load(files fs.FS, name string, terrains []string) (*Rules, error) {
	file, err := readRules(files, name)
	if err != nil {
		return nil, err
	}
	known := append(vocabulary{"empty"}, terrains...)
	rules := &Rules{rules: file.Rule, byTerrain: make([][]*rule, len(known))}
	if file.Outside != "" {
		outside, err := known.terrain(file.Outside)
		if err != nil {
			return nil, fmt.Errorf("%s: outside: %w", name, err)
		}
		rules.outside = &outside
	}
	for i, rule := range file.Rule {
		if err := rules.compile(i, known); err != nil {
			return nil, fmt.Errorf("%s: rule %d (on %q): %w", name, i+1, rule.On, err)
		}
	}
	return rules, nil
}

func (r *Rules) compile(index int, known vocabulary) error {
	next := r.rules[index]
	next.index, next.group = index, index
	if next.Group != "" {
		next.group = slices.IndexFunc(r.rules, func(other *rule) bool { return other.Group == next.Group })
	}
	next.Salt = cmp.Or(next.Salt, -1-index) // negative, to stay clear of the salts that data gives
	for axis := range next.Every {
		next.Every[axis] = cmp.Or(next.Every[axis], 1)
		if next.Phase[axis] < 0 || next.Phase[axis] >= next.Every[axis] {
			return fmt.Errorf("phase %v never comes in every %v", next.Phase, next.Every)
		}
	}
	on, err := known.set(next.On)
	if err != nil {
		return err
	}
	for terrain, included := range on {
		if included {
			r.byTerrain[terrain] = append(r.byTerrain[terrain], next)
		}
	}
	for place, terrains := range next.When {
		condition, err := known.condition(place, terrains)
		if err != nil {
			return err
		}
		next.conditions = append(next.conditions, condition)
		r.reach = max(r.reach, condition.offset.X, -condition.offset.X, condition.offset.Y, -condition.offset.Y)
	}
	return next.Finish(scenery.Ground)
}

package stats

import (
	"fmt"
	"maps"
	"slices"

	"github.com/BurntSushi/toml"

	"threeroads/resources"
)

const upgradesFile = "story/upgrades.toml"

// upgradeRows holds the changed fields, by upgrade, world and row.
type upgradeRows map[string]map[string]map[string]toml.Primitive

// Upgrades reports whether a loadout changes anything in a world. What the shop does not sell is taken to.
func Upgrades(world string, loadout []string) bool {
	if len(loadout) == 0 {
		return false
	}
	var upgrades upgradeRows
	meta, err := toml.DecodeFS(resources.Story, upgradesFile, &upgrades)
	return err != nil || slices.ContainsFunc(loadout, func(name string) bool {
		return !meta.IsDefined(name) || len(upgrades[name][world]) > 0
	})
}

// Upgraded returns a world's table as a loadout changes it. Each upgrade replaces
// some fields of some rows, in the worlds that it names.
func (t *Table) Upgraded(world string, loadout []string) (*Table, error) {
	if len(loadout) == 0 {
		return t, nil
	}
	var upgrades upgradeRows
	meta, err := toml.DecodeFS(resources.Story, upgradesFile, &upgrades)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", upgradesFile, err)
	}
	upgraded, err := Parse(t.Files...)
	if err != nil {
		return nil, err
	}
	for _, name := range loadout {
		if !meta.IsDefined(name) {
			return nil, fmt.Errorf("the loadout names %q, which the shop does not sell", name)
		}
		changes := upgrades[name][world]
		for _, kind := range slices.Sorted(maps.Keys(changes)) {
			row := upgraded.Find(kind)
			if row == nil {
				return nil, fmt.Errorf("the upgrade %s changes %q, which has no row", name, kind)
			}
			if err := meta.PrimitiveDecode(changes[kind], row); err != nil {
				return nil, fmt.Errorf("%s: %w", upgradesFile, err)
			}
		}
	}
	for _, key := range meta.Undecoded() {
		if len(key) > 3 && slices.Contains(loadout, key[0]) && key[1] == world {
			return nil, fmt.Errorf("%s: unknown key %q", upgradesFile, key.String())
		}
	}
	return upgraded, upgraded.link()
}

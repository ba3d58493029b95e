package stats

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/BurntSushi/toml"

	"threeroads/resources"
)

const upgradesFile = "story/upgrades.toml"

// Upgraded returns a world's table as a loadout changes it. Each upgrade replaces
// some fields of some rows, in the worlds that it names.
func (t *Table) Upgraded(world string, loadout []string) (*Table, error) {
	if len(loadout) == 0 {
		return t, nil
	}
	text, err := fs.ReadFile(resources.Story, upgradesFile)
	if err != nil {
		return nil, err
	}
	var upgrades map[string]map[string]map[string]toml.Primitive // by name, world and row
	meta, err := toml.Decode(string(text), &upgrades)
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

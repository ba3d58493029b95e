package tuning

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"threeroads/internal/level"
)

// Entity is one kind's stats as they stand.
type Entity struct {
	ID      string
	Values  []Value  // of the fields that it has
	Changed []string // fields
}

// Value is a field's value, as JSON.
type Value struct {
	Field string
	JSON  json.RawMessage
}

// Entities lists every kind of every world.
func (s *Sheet) Entities() (all []Entity) {
	for _, world := range level.Worlds() {
		for _, name := range slices.Sorted(maps.Keys(s.worlds[world])) {
			e := Entity{ID: string(world) + "/" + name}
			e.Changed = s.changed[e.ID]
			for _, f := range fields() {
				if text, ok := as[json.RawMessage](f.get(s.worlds[world][name])); ok {
					e.Values = append(e.Values, Value{f.name, text})
				}
			}
			all = append(all, e)
		}
	}
	return all
}

// Resolve returns the ID that a name stands for: itself, or a kind's if only one world has it.
func (s *Sheet) Resolve(name string) (string, error) {
	var ids []string
	for _, e := range s.Entities() {
		if e.ID == name || strings.HasSuffix(e.ID, "/"+name) {
			ids = append(ids, e.ID)
		}
	}
	switch len(ids) {
	case 0:
		return "", fmt.Errorf("there is no entity %q", name)
	case 1:
		return ids[0], nil
	}
	return "", fmt.Errorf("%q may be any of %s", name, strings.Join(ids, ", "))
}

package tuning

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// row is a row of a stats file, as TOML or JSON decodes it.
type row = map[string]any

// field is something that players may change.
type field struct {
	name string
	// paths are where it is in a row. It is changed at each one that the kind has.
	paths []string
	// absent gives the value for a kind that has none of the paths, or nil if it cannot be given one.
	absent func(kind row) any
	check  func(value any, world rows) error
}

func fields() []field {
	return []field{
		{name: "speed", paths: []string{"speed"}, check: between(1, 1000)},
		{name: "chase_speed", paths: []string{"chase_speed"}, check: between(1, 1000)},
		{name: "health", paths: []string{"health"}, check: between(1, 200)},
		{name: "damage", paths: []string{"attack.damage", "touch.damage"}, check: between(0, 200)},
		{"hitbox", []string{"hitboxes"}, boxOfSize, checkBoxes},
		{"animation_rate", []string{"animation_rate"}, func(row) any { return 1 }, between(0.1, 8)},
		{"loot", []string{"loot"}, noLoot, checkLoot},
	}
}

func findField(name string) (field, error) {
	var names []string
	for _, f := range fields() {
		if names = append(names, f.name); f.name == name {
			return f, nil
		}
	}
	return field{}, fmt.Errorf("the fields are %s", strings.Join(names, ", "))
}

// places visits each table and key at which a kind has the field.
func (f field) places(kind row, visit func(table row, key string)) {
	for _, path := range f.paths {
		table, key := kind, path
		if outer, inner, nested := strings.Cut(path, "."); nested {
			table, _ = kind[outer].(row)
			key = inner
		}
		if table[key] != nil {
			visit(table, key)
		}
	}
}

// get is nil if the kind cannot have the field.
func (f field) get(kind row) (value any) {
	f.places(kind, func(table row, key string) {
		if value == nil {
			value = table[key]
		}
	})
	if value == nil && f.absent != nil {
		return f.absent(kind)
	}
	return value
}

func (f field) set(kind row, value any) {
	if f.absent != nil {
		kind[f.paths[0]] = value
	}
	f.places(kind, func(table row, key string) { table[key] = value })
}

func between(least, most float64) func(any, rows) error {
	return func(value any, _ rows) error {
		if n, ok := as[float64](value); !ok || n < least || n > most {
			return fmt.Errorf("it must be a number from %g to %g", least, most)
		}
		return nil
	}
}

func boxOfSize(kind row) any {
	size, ok := as[[2]float64](kind["size"])
	if !ok {
		return nil
	}
	return [][4]float64{{-size[0] / 2, -size[1], size[0] / 2, 0}}
}

func checkBoxes(value any, _ rows) error {
	const most = 8
	boxes, _ := as[[][]float64](value)
	empty := func(b []float64) bool { return len(b) != 4 || b[0] >= b[2] || b[1] >= b[3] }
	if len(boxes) == 0 || len(boxes) > most || slices.ContainsFunc(boxes, empty) {
		return fmt.Errorf("it must be 1 to %d boxes of [left, top, right, bottom] from the feet, as in [[-5,-15,5,0]]", most)
	}
	return nil
}

func noLoot(kind row) any {
	if kind["health"] == nil {
		return nil
	}
	return []row{}
}

func checkLoot(value any, world rows) error {
	type drop struct {
		Kind   string
		Weight int
	}
	drops, ok := as[[]drop](value)
	if !ok || slices.ContainsFunc(drops, func(d drop) bool { return d.Weight < 1 }) {
		return errors.New(`it must be a list like [{"kind":"coin","weight":3},{"weight":1}], with weights from 1`)
	}
	for _, d := range drops {
		if d.Kind != "" && world[d.Kind]["behaviour"] != "pickup" {
			return fmt.Errorf("%q is not one of this world's pick-ups", d.Kind)
		}
	}
	return nil
}

// as reads a decoded value as a type.
func as[T any](value any) (typed T, ok bool) {
	text, err := json.Marshal(value)
	return typed, value != nil && err == nil && json.Unmarshal(text, &typed) == nil
}

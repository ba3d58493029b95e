// Package tuning applies a player's changes to the shipped stats, and refuses any that is out of range.
package tuning

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

// maxValueSize is far beyond any real value, in bytes.
const maxValueSize = 2048

// Change is a row of the entities table.
type Change struct {
	ID    string // WORLD/KIND
	Field string
	Value string // JSON
}

// rows is a world's stats, by kind.
type rows map[string]row

// Sheet is the stats of every world, being changed.
type Sheet struct {
	worlds  map[level.World]rows
	changed map[string][]string // fields, by ID
}

// Load applies changes to the shipped stats. It leaves out each bad one, and the error names them all.
func Load(changes []Change) (*Sheet, error) {
	s := &Sheet{worlds: map[level.World]rows{}, changed: map[string][]string{}}
	var failures []error
	for _, world := range level.Worlds() {
		files, err := stats.ShippedFiles(string(world))
		failures = append(failures, err)
		s.worlds[world] = rows{}
		for _, file := range files {
			var more rows
			failures = append(failures, toml.Unmarshal([]byte(file.Text), &more))
			maps.Copy(s.worlds[world], more)
		}
	}
	for _, change := range changes {
		failures = append(failures, s.Apply(change))
	}
	return s, errors.Join(failures...)
}

// Apply makes a change, or says why it cannot.
func (s *Sheet) Apply(c Change) error {
	if err := s.apply(c); err != nil {
		return fmt.Errorf("entity %.60q, field %.30q, value %.60q: %w", c.ID, c.Field, c.Value, err)
	}
	s.changed[c.ID] = append(s.changed[c.ID], c.Field)
	return nil
}

func (s *Sheet) apply(c Change) error {
	name, kindName, _ := strings.Cut(c.ID, "/")
	world := s.worlds[level.World(name)]
	kind := world[kindName]
	if kind == nil {
		return errors.New("there is no such entity")
	}
	f, err := findField(c.Field)
	if err != nil {
		return err
	}
	before := f.get(kind)
	if before == nil {
		return fmt.Errorf("it has no %s to change", f.name)
	}
	value := decode(c.Value)
	if sameJSON(before, value) {
		return nil
	}
	if err := f.check(value, world); err != nil {
		return err
	}
	// The reader of stats files has the last word, on a copy.
	trial := clone(kind)
	f.set(trial, value)
	text, err := toml.Marshal(trial)
	if err == nil {
		err = datafile.Decode(kindName, string(text), &stats.Row{})
	}
	if err == nil {
		world[kindName] = trial
	}
	return err
}

// Tables returns the stats of each world whose values are no longer the shipped ones.
func (s *Sheet) Tables() (map[level.World]*stats.Table, error) {
	tables := map[level.World]*stats.Table{}
	for world, kinds := range s.worlds {
		shipped, err := stats.Shipped(string(world))
		if err != nil {
			return nil, err
		}
		table, err := kinds.table()
		if err != nil {
			return nil, err
		}
		if !reflect.DeepEqual(table.Rows(), shipped.Rows()) {
			tables[world] = table
		}
	}
	return tables, nil
}

func (r rows) table() (*stats.Table, error) {
	text, err := toml.Marshal(r)
	if err != nil {
		return nil, err
	}
	return stats.Parse(stats.File{Name: "entities", Text: string(text)})
}

// decode keeps whole numbers whole. It is nil for text that is not JSON.
func decode(text string) (value any) {
	if len(text) > maxValueSize || !json.Valid([]byte(text)) {
		return nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&value) // it is valid
	return value
}

func sameJSON(a, b any) bool {
	first, _ := as[any](a)
	second, _ := as[any](b)
	return reflect.DeepEqual(first, second)
}

func clone(kind row) row {
	copied := maps.Clone(kind)
	for key, value := range kind {
		if table, ok := value.(row); ok {
			copied[key] = clone(table)
		}
	}
	return copied
}

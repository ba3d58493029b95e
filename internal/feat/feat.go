// Package feat counts what a player does, towards achievements and statistics.
// It only listens to a game, so it never changes how a run plays.
package feat

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"threeroads/internal/datafile"
	"threeroads/internal/level"
	"threeroads/internal/stats"
)

const file = "feats.toml"

// Ledger is where progress is kept, by name.
type Ledger interface {
	Add(name string, by int)
	Count(name string) int
	Raise(name string, to int)
	Most(name string) int
}

// Feat is one thing that is counted. docs/replays.md describes its fields.
type Feat struct {
	Name  string
	Icon  string
	Goal  int // zero in a statistic
	World level.World

	// A feat has one of On, Sum and Most.
	On        Event
	Sum, Most Fact

	// These choose among the events of On.
	Team    *stats.Team
	Kind    string
	Needs   map[string]int
	Without Event

	// These count them in other ways than by adding them up.
	Until Event
	Each  []string

	key     string // in the ledger
	needs   []need
	members []member
}

type need struct {
	fact  Fact
	least int
}

// member is one of the kinds of Each.
type member struct {
	world     level.World
	kind, key string
}

// Book is every feat.
type Book struct{ Achievements, Statistics []*Feat }

// Load reads feats.toml.
func Load(files fs.FS) (*Book, error) {
	book := &Book{}
	if err := datafile.Read(files, file, book); err != nil {
		return nil, err
	}
	for _, f := range book.Achievements {
		f.key, f.Goal = "achievement/"+f.Name, max(f.Goal, len(f.Each), 1)
	}
	for _, f := range book.Statistics {
		f.key, f.Goal = "statistic/"+f.Name, 0
	}
	taken := map[string]bool{}
	for _, f := range slices.Concat(book.Achievements, book.Statistics) {
		if f.Name == "" || taken[f.key] {
			return nil, fmt.Errorf("%s: %s needs a name of its own", file, f.key)
		}
		taken[f.key] = true
		if err := f.finish(); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", file, f.key, err)
		}
	}
	return book, nil
}

func (f *Feat) finish() error {
	sources := slices.DeleteFunc([]string{f.On.name, f.Sum.name, f.Most.name}, func(name string) bool { return name == "" })
	if len(sources) != 1 {
		return fmt.Errorf("it needs one of on, sum and most, and has %q", sources)
	}
	if f.World != "" {
		if _, err := level.ParseWorld(string(f.World)); err != nil {
			return err
		}
	}
	for name, least := range f.Needs {
		wanted := need{least: least}
		if err := wanted.fact.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		f.needs = append(f.needs, wanted)
	}
	for _, each := range f.Each {
		name, kind, _ := strings.Cut(each, "/")
		world, err := level.ParseWorld(name)
		if err != nil {
			return err
		}
		f.members = append(f.members, member{world, kind, f.key + "/" + each})
	}
	return nil
}

// Progress is the count so far. An achievement's may pass its goal.
func (f *Feat) Progress(ledger Ledger) int {
	// A feat is only ever added to, raised, or raised by its members, so the other terms are zero.
	progress := ledger.Count(f.key) + ledger.Most(f.key)
	for _, m := range f.members {
		progress += ledger.Most(m.key)
	}
	return progress
}

// Earned reports whether an achievement's goal has been met.
func (f *Feat) Earned(ledger Ledger) bool { return f.Goal > 0 && f.Progress(ledger) >= f.Goal }

// IsTime reports whether its progress is in ticks.
func (f *Feat) IsTime() bool { return f.Sum.name == ticksFact || f.Most.name == ticksFact }

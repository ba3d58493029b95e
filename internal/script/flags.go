package script

import (
	"fmt"
	"slices"
	"strings"
)

const (
	wordBits = 64
	maxFlags = 4 * wordBits
)

// Flags is a set of the script's flags. It is plain bits, so the ECS can hold it.
type Flags [maxFlags / wordBits]uint64

// With is the union of two sets.
func (f Flags) With(more Flags) Flags {
	for i := range f {
		f[i] |= more[i]
	}
	return f
}

// Without is what is left when some are taken away.
func (f Flags) Without(some Flags) Flags {
	for i := range f {
		f[i] &^= some[i]
	}
	return f
}

// Has reports whether all of some are set.
func (f Flags) Has(some Flags) bool { return f.With(some) == f }

// Condition asks for some flags to be set, and others not. The zero one always holds.
type Condition struct{ set, unset Flags }

// Holds reports whether it is true of a set of flags.
func (c Condition) Holds(f Flags) bool { return f.Has(c.set) && f.Without(c.unset) == f }

// Flags finds flags by name.
func (s *Script) Flags(names ...string) (flags Flags, err error) {
	for _, name := range names {
		i, found := slices.BinarySearch(s.flags, name)
		if !found {
			return flags, fmt.Errorf("the story has no flag %q", name)
		}
		flags[i/wordBits] |= 1 << (i % wordBits)
	}
	return flags, nil
}

// Names lists a set in order of name. Saves and replays keep names, never bits.
func (s *Script) Names(flags Flags) (names []string) {
	for i, name := range s.flags {
		if flags[i/wordBits]>>(i%wordBits)&1 == 1 {
			names = append(names, name)
		}
	}
	return names
}

// Condition reads flags' names with spaces between, each perhaps after a "!".
func (s *Script) Condition(text string) (c Condition, err error) {
	for word := range strings.FieldsSeq(text) {
		name, negated := strings.CutPrefix(word, "!")
		flag, err := s.Flags(name)
		switch {
		case err != nil:
			return c, err
		case negated:
			c.unset = c.unset.With(flag)
		default:
			c.set = c.set.With(flag)
		}
	}
	return c, nil
}

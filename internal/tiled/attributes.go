package tiled

import (
	"cmp"
	"math"
	"strconv"
)

// attribute returns an attribute's value, or "" if it is absent.
func (e element) attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// whole returns an attribute that cannot be negative, or zero if it is absent.
func (e element) whole(name string) int {
	return int(e.unsigned(name, cmp.Or(e.attribute(name), "0"), 31))
}

// gid returns an attribute that names a tile, or zero if it is absent.
func (e element) gid(name string) GID {
	return GID(e.unsigned(name, cmp.Or(e.attribute(name), "0"), 32))
}

func (e element) unsigned(name, text string, bits int) uint64 {
	value, err := strconv.ParseUint(text, 10, bits)
	if err != nil {
		e.failf("<%s> has %s %.40q, not a whole number from 0 to %d", e.name, name, text, uint64(1)<<bits-1)
		return 0
	}
	return value
}

// pixels returns a position or size, or zero if it is absent.
func (e element) pixels(name string) float64 {
	return e.number(name, cmp.Or(e.attribute(name), "0"))
}

func (e element) number(name, text string) float64 {
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.Abs(value) > MaxPixels {
		e.failf("<%s> has %s %.40q, not a number within %d of zero", e.name, name, text, MaxPixels)
		return 0
	}
	return value
}

// class returns what Tiled 1.9 calls "class", and every other version "type".
func (e element) class() string { return cmp.Or(e.attribute("class"), e.attribute("type")) }

func (e element) hidden() bool { return e.attribute("visible") == "0" }

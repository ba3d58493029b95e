package ecs

import (
	"math/bits"
	"slices"

	"github.com/cespare/xxhash/v2"
)

// Hash digests the world's state. It leaves out key IDs, padding and resources
// that are zero, so declaring a key for one game does not change the hashes of
// another. Bytes are read as they lie: the result is the same on every 64-bit
// little-endian machine.
func (w *World) Hash() uint64 {
	var digest hasher
	digest.Reset()
	digest.add(bytesOf(w.free))
	for i := range w.tables {
		t := &w.tables[i]
		digest.add(bytesOf(t.owners[:t.rows]))
		for _, c := range t.columns {
			digest.addValues(registry.components[c.id], c.block[:t.rows*c.size])
		}
	}
	for index, marks := range w.marks {
		for ; marks != 0; marks &= marks - 1 {
			id := uint8(bits.TrailingZeros64(marks))
			digest.add(bytesOf([]int{index}))
			digest.addKeyed(registry.sparse[id], w.sparseValue(id, index))
		}
	}
	for id, value := range w.resources {
		if shape := registry.resources[id]; !shape.isZero(value) {
			digest.addKeyed(shape, value)
		}
	}
	return digest.Sum64()
}

type hasher struct{ xxhash.Digest }

func (h *hasher) add(data []byte) { _, _ = h.Write(data) } // a digest never fails

// addKeyed tells apart values of different types with the same bytes, such as
// two empty markers.
func (h *hasher) addKeyed(s *shape, value []byte) {
	h.add(bytesOf([]uint64{s.name}))
	h.addValues(s, value)
}

func (h *hasher) addValues(s *shape, values []byte) {
	if len(s.spans) == 1 && s.spans[0] == (span{0, s.size}) {
		h.add(values)
		return
	}
	for ; len(values) > 0; values = values[s.size:] {
		for _, field := range s.spans {
			h.add(values[field.from:field.to])
		}
	}
}

func (s *shape) isZero(value []byte) bool {
	for _, field := range s.spans {
		if slices.Max(value[field.from:field.to]) != 0 {
			return false
		}
	}
	return true
}

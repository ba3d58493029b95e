package ecs

// slot finds an entity's row. It is one word, so that one load reads it all: a table, a row and a generation,
// from the top bits down. The generation is odd while the slot is in use, so a handle from a future that was
// rewound cannot match a free slot.
type slot uint64

const (
	rowShift   = 32
	tableShift = 48
)

func newSlot(generation uint32, table, row int) slot {
	return slot(table)<<tableShift | slot(row)<<rowShift | slot(generation)
}

func (s slot) generation() uint32 { return uint32(s) }
func (s slot) row() int           { return int(uint16(s >> rowShift)) }
func (s slot) table() int         { return int(s >> tableShift) }

package tiled

// GID numbers a tile among all of a map's tilesets, with flags in its top bits.
// Zero is no tile.
type GID uint32

// The flags of a GID.
const (
	FlipHorizontal GID = 1 << 31
	FlipVertical   GID = 1 << 30
	FlipDiagonal   GID = 1 << 29
	turnHexagon    GID = 1 << 28 // may linger in a map that was once hexagonal
)

// Plain returns g without its flags.
func (g GID) Plain() GID {
	return g &^ (FlipHorizontal | FlipVertical | FlipDiagonal | turnHexagon)
}

// Locate returns which of m.Tilesets g falls in, and its tile's ID there.
// It reports false for no tile, and for one below every tileset.
func (m *Map) Locate(g GID) (tileset, id int, ok bool) {
	g = g.Plain()
	var first GID
	for i, ref := range m.Tilesets {
		if ref.FirstGID <= g && ref.FirstGID > first {
			tileset, first = i, ref.FirstGID
		}
	}
	return tileset, int(g - first), first > 0
}

// NextGID returns the FirstGID for one more tileset of a linked map.
func (m *Map) NextGID() GID {
	next := GID(1)
	for _, ref := range m.Tilesets {
		next = max(next, ref.FirstGID+1)
		if set := ref.Tileset(); set != nil {
			next = max(next, ref.FirstGID+GID(max(set.Count(), set.TileCount)))
			for _, tile := range set.Tiles {
				next = max(next, ref.FirstGID+GID(tile.ID)+1)
			}
		}
	}
	return next
}

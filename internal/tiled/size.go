package tiled

import "fmt"

// CheckSize refuses a map that is empty, or past MaxArea or MaxTileSide.
func (m *Map) CheckSize() error {
	switch {
	case m.Width < 1 || m.Height < 1:
		return fmt.Errorf("the map is %dx%d tiles: it needs a width and a height", m.Width, m.Height)
	case m.Width > MaxArea/m.Height:
		return fmt.Errorf("the map is %dx%d tiles, over the limit of %d in all", m.Width, m.Height, MaxArea)
	case min(m.TileWidth, m.TileHeight) < 1 || max(m.TileWidth, m.TileHeight) > MaxTileSide:
		return fmt.Errorf("its tiles are %dx%d pixels, outside the limits of 1 to %d", m.TileWidth, m.TileHeight, MaxTileSide)
	}
	return nil
}

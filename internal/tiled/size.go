package tiled

import "fmt"

// CheckSize refuses a map that is empty or past MaxArea.
func (m *Map) CheckSize() error {
	if m.Width < 1 || m.Height < 1 {
		return fmt.Errorf("the map is %dx%d tiles: it needs a width and a height", m.Width, m.Height)
	}
	if m.Width > MaxArea/m.Height {
		return fmt.Errorf("the map is %dx%d tiles, over the limit of %d in all", m.Width, m.Height, MaxArea)
	}
	return nil
}

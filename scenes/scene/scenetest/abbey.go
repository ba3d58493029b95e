package scenetest

import (
	"testing"

	"threeroads/internal/level"
	"threeroads/internal/level/leveltest"
	"threeroads/internal/tiled"
)

// Abbey makes a platformer level of air and stone that can be drawn.
func Abbey(t *testing.T, rows []string, objects ...level.Object) *level.Level {
	m := leveltest.Map(t, level.Platformer, rows, objects...)
	m.Tilesets = []tiled.TilesetRef{{FirstGID: 1, Source: "abbey.tsx"}}
	m.Properties = append(m.Properties, tiled.Property{Name: "look", Value: "abbey"}, tiled.Property{Name: "name", Value: "world.platformer.name"})
	for i := range m.Layers[0].Tiles {
		m.Layers[0].Tiles[i]-- // air is no tile, and stone the first
	}
	lvl, err := level.Build("test.tmx", m)
	Must(t, err)
	return lvl
}

package level

import (
	"threeroads/internal/prop"
	"threeroads/internal/tiled"
)

// Prop returns the prop of a class, or nil.
func (k *Kit) Prop(class string) *prop.Prop { return k.props[class] }

// Draft returns a level that can be drawn but not played, of a linked map that is being edited. It
// reads the map's tiles as they are when it is asked, so it costs the same whatever the map's size.
func (k *Kit) Draft(m *tiled.Map, props []prop.Placed) *Level {
	l := &Level{Width: m.Width, Height: m.Height, Look: m.Properties.Get("look"), palette: &palette{m: m}, stock: k.stock, props: props, draft: true}
	for _, ref := range m.Tilesets {
		set, _ := k.openTileset(ref) // it is usable whatever its problems, which are for a check to list
		l.palette.sets = append(l.palette.sets, set)
	}
	for number, layer := range m.Leaves() {
		for _, set := range l.palette.sets {
			if set.autotiled && layer.Kind == tiled.TileLayer && !layer.Hidden {
				l.terrain = append(l.terrain, l.terrainOf(number, layer, set))
			}
		}
	}
	return l
}

func (l *Level) terrainOf(number int, layer tiled.Layer, set *tileset) terrainLayer {
	return terrainLayer{tiles: layer.Tiles, palette: l.palette, set: set, number: number, fade: 1 - float32(layer.Effect().Opacity)}
}

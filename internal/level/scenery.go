package level

import (
	"cmp"
	"image"
	"slices"

	"threeroads/internal/autotile"
	"threeroads/internal/scenery"
	"threeroads/internal/tiled"
)

// terrainLayer is the part of a tile layer that comes from one tileset.
type terrainLayer struct {
	tiles   []tiled.GID
	palette *palette
	set     *tileset
	number  int     // among the map's Leaves
	fade    float32 // from 0, opaque, to 1
}

// Dresser works out what a level looks like. Only drawing needs one, so the
// simulation never pays for it.
type Dresser struct {
	level *Level
	rules map[*tileset]*autotile.Rules
}

// Dresser reads the autotile rules of the tilesets that the level is painted with.
func (l *Level) Dresser() (*Dresser, error) {
	d := &Dresser{l, map[*tileset]*autotile.Rules{}}
	for _, layer := range l.terrain {
		set := layer.set
		if d.rules[set] != nil {
			continue
		}
		rules, err := autotile.Load(set.files, tilesetFile(set.Name+".toml"), set.terrains)
		if err != nil {
			return nil, err
		}
		d.rules[set] = rules
	}
	return d, nil
}

// Tiles returns the pieces of a rectangle of cells in drawing order, at a cost
// that does not depend on the size of the map.
func (d *Dresser) Tiles(region image.Rectangle) []scenery.Piece {
	pieces := d.AppendTiles(nil, region)
	slices.SortStableFunc(pieces, func(a, b scenery.Piece) int { return cmp.Compare(a.Order, b.Order) })
	return pieces
}

// AppendTiles appends the pieces of [Dresser.Tiles] before they are sorted by their Order.
func (d *Dresser) AppendTiles(pieces []scenery.Piece, region image.Rectangle) []scenery.Piece {
	order := 0
	for _, layer := range d.level.terrain {
		first, rules := len(pieces), d.rules[layer.set]
		pieces = rules.Apply(pieces, d.grid(layer), region)
		for i := first; i < len(pieces); i++ {
			pieces[i].Order += order
			pieces[i].Alpha *= 1 - layer.fade
		}
		order += rules.Len()
	}
	return pieces
}

// TileSprites returns the name of every sprite that the tiles could show.
func (d *Dresser) TileSprites() (names []string) {
	for _, layer := range d.level.terrain {
		names = append(names, d.rules[layer.set].Sprites()...)
	}
	return names
}

func (d *Dresser) grid(layer terrainLayer) autotile.Grid {
	l := d.level
	return autotile.Grid{Width: l.Width, Height: l.Height, CellSize: TileSize, Wraps: l.Repeats,
		At: func(x, y int) autotile.Terrain {
			if set, tile := layer.palette.find(layer.tiles[y*l.Width+x]); set == layer.set {
				return tile.terrain
			}
			return autotile.Empty
		}}
}

// Props returns all that the level's props show. Their Order follows every tile's.
func (d *Dresser) Props() scenery.Scenery {
	order := 0
	for _, layer := range d.level.terrain {
		order += d.rules[layer.set].Len()
	}
	var s scenery.Scenery
	for i, placed := range d.level.props {
		placed.AddTo(&s, order+i)
	}
	return s
}

// Scenery returns the tiles and props of the whole map.
func (l *Level) Scenery() (scenery.Scenery, error) {
	d, err := l.Dresser()
	if err != nil {
		return scenery.Scenery{}, err
	}
	s := d.Props()
	s.Pieces = append(d.Tiles(image.Rect(0, 0, l.Width, l.Height)), s.Pieces...)
	return s, nil
}

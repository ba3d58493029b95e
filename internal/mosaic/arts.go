package mosaic

import (
	"errors"

	"threeroads/internal/tiled"
)

// Arts returns, each once and in a fixed order, every Art that the layers can show at any time.
func (mo *Mosaic) Arts() []Art {
	var arts []Art
	seen := map[Art]bool{}
	add := func(art Art) {
		if art.Picture != nil && !seen[art] {
			seen[art], arts = true, append(arts, art)
		}
	}
	for _, l := range mo.Layers {
		add(l.image)
		if !mo.reach.Empty() {
			l.eachKind(func(gid tiled.GID, _ int) {
				mo.eachFrame(gid, func(set *tileset, tile Tile) { add(mo.inCell(set, tile, flipsOf(gid)).Art) })
			})
		}
		for _, o := range l.objects {
			mo.eachFrame(o.GID, func(set *tileset, tile Tile) { add(mo.asObject(set, tile, &o).Art) })
		}
	}
	return arts
}

// eachKind visits the first of each of a layer's tiles.
func (l *Layer) eachKind(visit func(gid tiled.GID, index int)) {
	var last tiled.GID
	seen := map[tiled.GID]bool{}
	for i, gid := range l.leaf.Tiles {
		if gid != last && gid.Plain() != 0 && !seen[gid] {
			seen[gid] = true
			visit(gid, i)
		}
		last = gid
	}
}

func (mo *Mosaic) eachFrame(gid tiled.GID, visit func(*tileset, Tile)) {
	set, id := mo.find(gid)
	if set == nil {
		return
	}
	for _, frame := range append([]tiled.Frame{{Tile: id}}, set.animations[id]...) {
		if tile := set.tile(frame.Tile); tile.Picture != nil {
			visit(set, tile)
		}
	}
}

// CheckTiles names the first tile of each layer that has no picture. It is for a mosaic that skips no tileset.
func (mo *Mosaic) CheckTiles() error {
	problems := make([]error, len(mo.Layers))
	for i, l := range mo.Layers {
		l.eachKind(func(gid tiled.GID, at int) {
			if problems[i] == nil && mo.Tile(gid).Picture == nil {
				problems[i] = tiled.Errorf(mo.m.File, l.leaf.Line, "layer %q: tile %d at column %d, row %d is in no tileset with a picture of it",
					l.leaf.Name, gid.Plain(), mo.m.Origin.X+at%mo.m.Width, mo.m.Origin.Y+at/mo.m.Width)
			}
		})
	}
	return errors.Join(problems...)
}

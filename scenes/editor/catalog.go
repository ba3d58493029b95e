package editor

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"threeroads/internal/edit"
	"threeroads/internal/edit/starter"
	"threeroads/internal/gfx"
	"threeroads/internal/level"
	"threeroads/internal/level/class"
	"threeroads/internal/look"
	"threeroads/internal/mosaic"
	"threeroads/internal/prop"
	"threeroads/internal/tiled"
	"threeroads/internal/watch"
)

// catalog is all that can be put on the open map.
type catalog struct {
	tabs   [tabCount][]item
	kinds  map[string]*kind
	actors map[string]*look.Actor
	cells  map[tiled.GID]string

	mosaic   *mosaic.Mosaic // nil if the tilesets' images cannot be read
	swatches map[tiled.GID]*gfx.Sprite
}

// kind is a class of thing.
type kind struct {
	class.Class
	prop  *prop.Prop // nil for an entity
	shown *likeness  // nil until it is first drawn
}

// kind returns a class, or a bare one for a name that the world does not know.
func (c *catalog) kind(name string) *kind {
	if c.kinds[name] == nil {
		c.kinds[name] = &kind{Class: class.Class{Name: name, Shape: tiled.Dot}}
	}
	return c.kinds[name]
}

func (k *kind) has(property string) bool {
	return slices.ContainsFunc(k.Properties, func(p class.Property) bool { return p.Name == property })
}

func (k *kind) requires(property string) bool {
	return slices.ContainsFunc(k.Properties, func(p class.Property) bool { return p.Name == property && p.Required })
}

// followStructure takes in a change to the map's size, properties, layers or tilesets.
func (e *Editor) followStructure() {
	// A map with no world is edited as the first, until its settings give it one.
	name := level.World(e.doc.Map.Properties.Get("world"))
	world := e.worlds[max(0, slices.IndexFunc(e.worlds, func(w *starter.World) bool { return w.Name == name }))]
	if e.catalog == nil {
		e.catalog = &catalog{}
	}
	var err error
	if world != e.world {
		e.world, err = world, e.catalog.listThings(e, world)
	}
	if err = errors.Join(err, e.catalog.listTiles(e)); err != nil {
		e.warn(e.explain(err))
	}
	e.layers, e.needs = e.doc.TileLayers(), watch.New(e.doc.Map.Files()...)
	if !slices.Contains(e.layers, e.layer) {
		e.layer = e.layers[len(e.layers)-1]
	}
	for _, held := range []*item{&e.palette.item, &e.palette.lastTile} {
		if !slices.ContainsFunc(e.catalog.tabs[held.tab], held.is) {
			*held = item{}
		}
	}
	e.camera.size = edit.Pixels(e.doc.Bounds()).Max
	e.camera.moveTo(e.camera.corner)
}

func (c *catalog) listThings(e *Editor, world *starter.World) (err error) {
	c.kinds, c.tabs[thingsTab], c.tabs[propsTab] = map[string]*kind{}, nil, nil
	classes, classErr := class.Of(world.Name)
	for _, spec := range classes {
		c.kinds[spec.Name] = &kind{Class: spec, prop: e.kit.Prop(spec.Name)}
		it := item{class: spec.Name, name: e.nameOf("editor.class.", spec.Name), tab: thingsTab}
		if spec.Prop {
			it.tab = propsTab
		}
		c.tabs[it.tab] = append(c.tabs[it.tab], it)
	}
	leading(c.tabs[thingsTab], world.First, func(name, first string) bool { return name == first })
	leading(c.tabs[propsTab], world.Props, strings.HasPrefix)
	c.actors, err = e.Stage.Looks.Actors(string(world.Name))
	return errors.Join(classErr, err)
}

// leading brings the items that match a list to the front, in its order.
func leading(items []item, list []string, matches func(name, entry string) bool) {
	rank := func(it item) uint { // -1, for no match, becomes the greatest
		return uint(slices.IndexFunc(list, func(entry string) bool { return matches(it.class, entry) }))
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(rank(a), rank(b)) })
}

func (c *catalog) listTiles(e *Editor) (err error) {
	c.cells, c.swatches, c.tabs[tilesTab] = map[tiled.GID]string{}, map[tiled.GID]*gfx.Sprite{}, nil
	for _, tile := range e.doc.Tiles() {
		it := item{tile: tile.GID, class: tile.Terrain, name: e.nameOf("editor.terrain.", tile.Terrain), own: tile.Own}
		if tile.Terrain == "" {
			it.name = e.Kit.Words.With("editor.tile_number", strconv.Itoa(int(tile.GID)))
		}
		c.cells[tile.GID], c.tabs[tilesTab] = tile.Cell, append(c.tabs[tilesTab], it)
	}
	c.mosaic, err = mosaic.New(e.doc.Map)
	return err
}

// nameOf translates a name from the data, or else makes it as readable as it can.
func (e *Editor) nameOf(prefix, name string) string {
	plain := []rune(strings.ReplaceAll(name, "_", " "))
	first := min(1, len(plain))
	return e.Kit.Words.Or(prefix+name, strings.ToUpper(string(plain[:first]))+string(plain[first:]))
}

// style is the one that the map is painted in, or else its world's first.
func (e *Editor) style() starter.Style {
	for _, style := range e.world.Styles {
		if slices.ContainsFunc(e.doc.Map.Tilesets, func(ref tiled.TilesetRef) bool { return ref.Tileset() != nil && ref.Tileset().Name == style.Tileset }) {
			return style
		}
	}
	return e.world.Styles[0]
}

func (e *Editor) startThing() (edit.Thing, bool) {
	if i := slices.IndexFunc(e.things, func(t edit.Thing) bool { return t.Class == level.StartClass }); i >= 0 {
		return e.things[i], true
	}
	return edit.Thing{}, false
}

package tiled

import "slices"

// Files lists, each once, the tilesets, templates and images that the map names,
// and those that they name as far as they are linked. Some may be missing.
func (m *Map) Files() []string {
	var files []string
	add := func(file, written string) {
		if written != "" {
			files = append(files, resolve(file, written))
		}
	}
	for _, ref := range m.Tilesets {
		add(m.File, ref.Source)
		if set := ref.Tileset(); set != nil {
			add(m.fileOf(ref), set.Image.Source)
			for _, tile := range set.Tiles {
				add(m.fileOf(ref), tile.Image.Source)
			}
		}
	}
	walk(m.Layers, func(layer *Layer) {
		add(m.File, layer.Image.Source)
		for i := range layer.Objects {
			for o, file := &layer.Objects[i], m.File; o != nil && o.kept.Get("template") != ""; o = o.template {
				file = resolve(file, o.kept.Get("template"))
				files = append(files, file)
			}
		}
	})
	slices.Sort(files)
	return slices.Compact(files)
}

// fileOf returns what a linked tileset's paths are relative to.
func (m *Map) fileOf(ref TilesetRef) string {
	if ref.Embedded != nil {
		return m.File
	}
	return ref.linked.file
}
